package dev.waybill.servers;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Passwords and keys that need no quoting in a URL, a shell or a settings file. */
public final class Secrets {

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    public static String generate() {
        var bytes = new byte[20];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
