package dev.waybill.dashboard.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.people.PersonRole;
import dev.waybill.dashboard.services.Person;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Signs log-ins. Its key comes from the dashboard's API key, which every instance has and which can do all that a
 * forged log-in could.
 */
@Component
class Seal {

    private static final String HMAC = "HmacSHA256";

    private final byte[] key;
    private final UserSettings settings;

    Seal(@Value("${waybill.dashboard.api-key}") String apiKey, UserSettings settings) {
        this.key = mac("Waybill's log-ins".getBytes(UTF_8), apiKey);
        this.settings = settings;
    }

    String close(LogIn logIn) {
        Person person = logIn.person();
        String content = String.join(
                ":",
                person.name(),
                person.role().name(),
                Objects.toString(person.version(), ""),
                String.valueOf(logIn.began()),
                String.valueOf(logIn.seenAt().getEpochSecond()),
                String.valueOf(logIn.mustChoosePassword()));
        return content + ":" + signatureOf(content, person.name());
    }

    Optional<LogIn> open(String sealed) {
        String[] fields = sealed.split(":", -1);
        if (fields.length != 7) {
            return Optional.empty();
        }
        String expected = signatureOf(sealed.substring(0, sealed.lastIndexOf(':')), fields[0]);
        if (!MessageDigest.isEqual(expected.getBytes(UTF_8), fields[6].getBytes(UTF_8))) {
            return Optional.empty();
        }
        return Optional.of(new LogIn(
                new Person(
                        fields[0], PersonRole.valueOf(fields[1]), fields[2].isEmpty() ? null : Long.valueOf(fields[2])),
                Long.parseLong(fields[3]),
                Instant.ofEpochSecond(Long.parseLong(fields[4])),
                Boolean.parseBoolean(fields[5])));
    }

    /** It looks like a stranger's, which is a UUID. */
    String formTokenOf(LogIn logIn) {
        return UUID.nameUUIDFromBytes(mac(key, "forms:" + logIn.person().name() + ":" + logIn.began()))
                .toString();
    }

    /** It covers what the settings say of the name, so a change there ends the user's log-ins. */
    private String signatureOf(String content, String name) {
        String configured = settings.find(name)
                .map(user -> user.getValue().role() + user.getValue().passwordHash())
                .orElse("");
        return HexFormat.of().formatHex(mac(key, content + "\n" + configured));
    }

    private static byte[] mac(byte[] key, String text) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }
}
