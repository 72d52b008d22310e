package dev.waybill.launcher;

import static java.util.Objects.requireNonNull;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.LockFile;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.Secrets;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a home remembers: its parts, their ports and the generated secrets.
 *
 * @param ports a port for each instance of each part
 */
public record Plan(Map<Part, List<Integer>> ports, Map<Secret, String> secrets) {

    public enum Secret {
        POSTGRES_PASSWORD,
        RABBITMQ_PASSWORD,
        REDIS_PASSWORD,
        ADMIN_KEY,
        ADMIN_PASSWORD,
        DASHBOARD_KEY,
        /** Encrypts the secrets that the services store. */
        SECRET_KEY,
        TRAFFIC_KEY,
        SANDBOX_KEY,
        SANDBOX_WEBHOOK_SECRET,
        SANDBOX_AUTH_TOKEN
    }

    /** Generates the secrets that are not given. */
    public Plan {
        ports = new TreeMap<>(ports);
        secrets = new TreeMap<>(secrets);
        for (var secret : Secret.values()) {
            secrets.computeIfAbsent(secret, absent -> Secrets.generate());
        }
    }

    public static Path fileIn(Home home) {
        return home.root().resolve("installation.properties");
    }

    /** A secret that the file lacks is stored before anything can use it: what it encrypts must open again. */
    public static Optional<Plan> read(Home home) {
        var first = parse(home);
        // Two readings differ exactly when they had to generate something.
        if (first.equals(parse(home))) {
            return first;
        }
        return new LockFile(home.run("plan-lock"))
                .holding(
                        () -> {
                            var whole = parse(home);
                            whole.ifPresent(plan -> plan.write(home));
                            return whole;
                        },
                        () -> {});
    }

    private static Optional<Plan> parse(Home home) {
        try (var in = Files.newInputStream(fileIn(home))) {
            var stored = new Properties();
            stored.load(in);
            var ports = new EnumMap<Part, List<Integer>>(Part.class);
            for (var part : Part.values()) {
                Optional.ofNullable(stored.getProperty(part + ".port"))
                        .ifPresent(port -> ports.put(part, List.of(Integer.valueOf(port.strip()))));
            }
            var secrets = new EnumMap<Secret, String>(Secret.class);
            for (var secret : Secret.values()) {
                Optional.ofNullable(stored.getProperty(secret.name())).ifPresent(text -> secrets.put(secret, text));
            }
            return Optional.of(new Plan(ports, secrets));
        } catch (NoSuchFileException none) {
            return Optional.empty();
        } catch (IOException | IllegalArgumentException e) {
            throw new ServerFailure("Cannot read " + fileIn(home), e);
        }
    }

    public void write(Home home) {
        var text = new StringBuilder("# Written by Waybill. The data cannot be opened without it: back it up too.\n");
        parts().forEach(part -> text.append(part + ".port=" + port(part) + "\n"));
        secrets.forEach((secret, value) -> text.append(secret + "=" + value + "\n"));
        PrivateFiles.write(fileIn(home), text.toString());
    }

    public Set<Part> parts() {
        return ports.keySet();
    }

    public boolean has(Part part) {
        return ports.containsKey(part);
    }

    public Transport transport() {
        return has(Part.RABBITMQ) ? Transport.RABBITMQ : Transport.QUEUE_TABLE;
    }

    /** That of its first instance, or the usual one for a part that has none. */
    public int port(Part part) {
        return ports.getOrDefault(part, List.of(part.usualPort())).get(0);
    }

    public String secret(Secret secret) {
        return requireNonNull(secrets.get(secret));
    }

    public Endpoint endpoint(Part part) {
        return endpoint(part, Endpoint.LOOPBACK, port(part));
    }

    public Endpoint endpoint(Part part, String host, int port) {
        var password = switch (part) {
            case POSTGRES -> secret(Secret.POSTGRES_PASSWORD);
            case RABBITMQ -> secret(Secret.RABBITMQ_PASSWORD);
            case REDIS -> secret(Secret.REDIS_PASSWORD);
            default -> "";
        };
        return new Endpoint(host, port, password);
    }

    public String url(Part part) {
        return "http://" + endpoint(part);
    }

    @Override
    public String toString() {
        return ports.toString();
    }
}
