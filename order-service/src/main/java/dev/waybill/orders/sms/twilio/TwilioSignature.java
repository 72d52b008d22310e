package dev.waybill.orders.sms.twilio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servicekit.secrets.Hmac;
import java.net.URI;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.springframework.web.util.UriComponentsBuilder;

/** Checks {@code X-Twilio-Signature}: an HMAC of the public URL, followed by the sorted names and values of the form. */
public record TwilioSignature(String authToken) {

    /** Twilio signs some requests with the URL's port and some without, so its own clients accept both. */
    public boolean matches(String signature, String url, Map<String, List<String>> form) {
        URI given = URI.create(url);
        int usualPort = "https".equalsIgnoreCase(given.getScheme()) ? 443 : 80;
        String other = UriComponentsBuilder.fromUri(given)
                .port(given.getPort() < 0 ? usualPort : -1)
                .build()
                .toUriString();
        return Stream.of(url, other)
                .anyMatch(signed -> MessageDigest.isEqual(
                        signature.getBytes(UTF_8), sign(signed, form).getBytes(UTF_8)));
    }

    public String sign(String url, Map<String, List<String>> form) {
        var signed = new StringBuilder(url);
        new TreeMap<>(form)
                .forEach((name, values) -> new TreeSet<>(values)
                        .forEach(value -> signed.append(name).append(value)));
        return Base64.getEncoder()
                .encodeToString(
                        Hmac.sha1(authToken.getBytes(UTF_8), signed.toString().getBytes(UTF_8)));
    }
}
