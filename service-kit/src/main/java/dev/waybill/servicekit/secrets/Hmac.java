package dev.waybill.servicekit.secrets;

import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The keyed digests with which carriers, stores and the SMS provider sign their callbacks. */
public final class Hmac {

    private Hmac() {}

    public static byte[] sha1(byte[] key, byte[] content) {
        return of("HmacSHA1", key, content);
    }

    public static byte[] sha256(byte[] key, byte[] content) {
        return of("HmacSHA256", key, content);
    }

    private static byte[] of(String algorithm, byte[] key, byte[] content) {
        try {
            Mac mac = Mac.getInstance(algorithm);
            mac.init(new SecretKeySpec(key, algorithm));
            return mac.doFinal(content);
        } catch (GeneralSecurityException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }
}
