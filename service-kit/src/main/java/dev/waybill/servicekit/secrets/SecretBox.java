package dev.waybill.servicekit.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.problem.Refusal;
import java.util.Base64;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.security.crypto.encrypt.AesGcmBytesEncryptor;
import org.springframework.security.crypto.encrypt.BytesEncryptor;
import org.springframework.stereotype.Component;

/**
 * Encrypts the secrets that Waybill must read again, so that a copy of the database gives none away. No service starts
 * without a key. Under a wrong one, only what needs a secret is refused, with a message that names the setting.
 */
@Component
public final class SecretBox {

    public static final String SETTING = "waybill.secret-key";

    private static final String PREFIX = "sealed.1.";
    private static final int MIN_KEY_LENGTH = 32;

    private final BytesEncryptor cipher;

    public SecretBox(@Value("${" + SETTING + ":}") String key) {
        // Not by a constraint, whose report would print the value.
        if (key.length() < MIN_KEY_LENGTH) {
            throw new IllegalArgumentException(
                    "Set %s to at least %d random characters, as from `openssl rand -hex 32`, the same on both services."
                            .formatted(SETTING, MIN_KEY_LENGTH));
        }
        this.cipher = AesGcmBytesEncryptor.withSecretKey(
                        new SecretKeySpec(Sha256.digest().digest(key.getBytes(UTF_8)), "AES"))
                .build();
    }

    public static boolean isSealed(String stored) {
        return stored.startsWith(PREFIX);
    }

    /** Text to store, which differs at each call. */
    public String seal(String secret) {
        return PREFIX + Base64.getEncoder().encodeToString(cipher.encrypt(secret.getBytes(UTF_8)));
    }

    /** Throws a {@link Refusal} unless this key sealed it. Work that meets one should wait, and not fail. */
    public String open(String sealed) {
        if (!isSealed(sealed)) {
            throw cannotOpen();
        }
        try {
            return new String(cipher.decrypt(Base64.getDecoder().decode(sealed.substring(PREFIX.length()))), UTF_8);
        } catch (RuntimeException otherKeyOrDamaged) {
            throw cannotOpen();
        }
    }

    private static Refusal cannotOpen() {
        return Refusal.conflict(
                "wrong_secret_key",
                "The stored secret cannot be read, because %s is not the key that encrypted it. Put that key back, or replace the secret."
                        .formatted(SETTING));
    }
}
