package dev.waybill.orders.people;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.bcrypt.BCrypt;

/** Makes keys and first passwords, and hashes passwords. */
final class Secrets {

    private static final int SHORTEST_PASSWORD = 10;
    private static final int BYTES_THAT_BCRYPT_READS = 72;

    /** Without the characters that are mistaken for each other on paper. */
    private static final String ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String newKey() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return "wb_" + HexFormat.of().formatHex(bytes);
    }

    /** 79 random bits, which can be read aloud and typed on a phone. */
    static String firstPassword() {
        return Stream.generate(() -> RANDOM.ints(4, 0, ALPHABET.length())
                        .mapToObj(index -> ALPHABET.substring(index, index + 1))
                        .collect(joining()))
                .limit(4)
                .collect(joining("-"));
    }

    static Optional<String> faultIn(String password, String name, String current) {
        if (password.codePointCount(0, password.length()) < SHORTEST_PASSWORD) {
            return Optional.of("must have at least " + SHORTEST_PASSWORD + " characters");
        }
        if (!fits(password)) {
            return Optional.of("must have at most " + BYTES_THAT_BCRYPT_READS + " bytes");
        }
        if (password.equalsIgnoreCase(name) || password.equals(current)) {
            return Optional.of("must differ from your name and from the current password");
        }
        return Optional.empty();
    }

    static String hash(String password) {
        return BCrypt.hashpw(password, BCrypt.gensalt());
    }

    /** Takes as long without a hash, so that the time does not tell which names exist. */
    static boolean matches(String password, @Nullable String hash) {
        if (!fits(password)) {
            return false;
        }
        return BCrypt.checkpw(password, hash == null ? BCrypt.gensalt() : hash);
    }

    private static boolean fits(String password) {
        return password.getBytes(UTF_8).length <= BYTES_THAT_BCRYPT_READS;
    }
}
