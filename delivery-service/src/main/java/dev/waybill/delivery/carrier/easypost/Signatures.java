package dev.waybill.delivery.carrier.easypost;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Tells EasyPost's callbacks from forged ones. */
final class Signatures {

    private static final String ALGORITHM = "HmacSHA256";

    private final byte[] secret;

    Signatures(String secret) {
        this.secret = Normalizer.normalize(secret, Normalizer.Form.NFKD).getBytes(UTF_8);
    }

    /** Without a secret, nothing is genuine. */
    boolean isGenuine(byte[] body, String header) {
        return secret.length > 0 && MessageDigest.isEqual(signatureOf(body).getBytes(UTF_8), header.getBytes(UTF_8));
    }

    String signatureOf(byte[] body) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(secret, ALGORITHM));
            return "hmac-sha256-hex=" + HexFormat.of().formatHex(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
