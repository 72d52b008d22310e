package dev.waybill.delivery.carrier.easypost;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servicekit.secrets.Hmac;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.HexFormat;

/** Tells EasyPost's callbacks from forged ones. */
final class Signatures {

    private final byte[] secret;

    Signatures(String secret) {
        this.secret = Normalizer.normalize(secret, Normalizer.Form.NFKD).getBytes(UTF_8);
    }

    /** Without a secret, nothing is genuine. */
    boolean isGenuine(byte[] body, String header) {
        return secret.length > 0 && MessageDigest.isEqual(signatureOf(body).getBytes(UTF_8), header.getBytes(UTF_8));
    }

    String signatureOf(byte[] body) {
        return "hmac-sha256-hex=" + HexFormat.of().formatHex(Hmac.sha256(secret, body));
    }
}
