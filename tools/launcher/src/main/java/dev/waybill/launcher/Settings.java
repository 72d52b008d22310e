package dev.waybill.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.waybill.servers.Endpoint;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.security.crypto.bcrypt.BCrypt;

/** Names and values for one program. A later value replaces an earlier one. */
public final class Settings {

    private final Map<String, String> values = new LinkedHashMap<>();

    public Settings set(String name, Object value) {
        values.put(name, value.toString());
        return this;
    }

    Settings setAll(Settings more) {
        values.putAll(more.values);
        return this;
    }

    Settings server(String prefix, Endpoint server) {
        return set(prefix + ".host", server.host())
                .set(prefix + ".port", server.port())
                .set(prefix + ".password", server.password());
    }

    /** An API key, of which a service gets only the hash. */
    public Settings key(String name, String role, String key) {
        return set("waybill.keys." + name + ".role", role)
                .set("waybill.keys." + name + ".sha256", DigestUtils.sha256Hex(key));
    }

    /** A login to the dashboard. */
    public Settings user(String name, String role, String password) {
        return user(name, role, password, BCrypt.gensalt());
    }

    /** Hashed alike at every start, because another hash would end the user's log-ins. The secret makes the salt. */
    Settings lastingUser(String name, String role, String password, String secret) {
        return user(
                name,
                role,
                password,
                "$2a$10$" + DigestUtils.sha256Hex(name + " " + secret).substring(0, 22));
    }

    private Settings user(String name, String role, String password, String salt) {
        var prefix = "waybill.dashboard.users." + name;
        return set(prefix + ".role", role).set(prefix + ".password-hash", "{bcrypt}" + BCrypt.hashpw(password, salt));
    }

    public Map<String, String> values() {
        return Collections.unmodifiableMap(values);
    }

    public String asProperties() {
        var properties = new Properties();
        properties.putAll(values);
        var bytes = new ByteArrayOutputStream();
        try {
            properties.store(bytes, "Written by Waybill at each start.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(UTF_8);
    }

    /** One line for each, with no quoting: generated values need none. */
    public String asLines(String format) {
        return values.entrySet().stream()
                .map(setting -> format.formatted(setting.getKey(), setting.getValue()))
                .collect(joining("\n", "", "\n"));
    }
}
