package dev.waybill.servicekit.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Requests and replies as they are stored. A whole reply is a line with its status and headers, and then its body. */
@Component
class ReplyJson {

    static final int MAX_BYTES = 2 << 20;

    private record Head(int status, Map<String, List<String>> headers) {}

    private final JsonMapper json;
    private final JsonMapper canonical;

    ReplyJson(JsonMapper json) {
        this.json = json.rebuild()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
        // Without nulls, so that a new optional field leaves the fingerprints of earlier requests as they are.
        this.canonical = json.rebuild()
                .changeDefaultPropertyInclusion(fields -> fields.withValueInclusion(JsonInclude.Include.NON_NULL))
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .build();
    }

    /** Takes a body as it was understood, so its spacing and the order of its fields make no difference. */
    void digest(Object body, MessageDigest into) {
        canonical.writeValue(new DigestOutputStream(OutputStream.nullOutputStream(), into), body);
    }

    String write(Object value) {
        return json.writeValueAsString(value);
    }

    <T> T read(String text, Class<T> type) {
        return json.readValue(text, type);
    }

    /** Null if it is too large to keep. */
    @Nullable
    String writeIfItFits(Object value) {
        var text = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                if (count <= MAX_BYTES) {
                    super.write(bytes, offset, length);
                }
            }
        };
        json.writeValue(text, value);
        return text.size() > MAX_BYTES ? null : text.toString(UTF_8);
    }

    /** Null if it is too large to keep, or a file. */
    @Nullable
    String writeReply(ResponseEntity<?> reply) {
        MediaType type = reply.getHeaders().getContentType();
        if (type != null && !type.isCompatibleWith(MediaType.APPLICATION_JSON)) {
            return null;
        }
        Object content = reply.getBody();
        String body = content == null ? "" : writeIfItFits(content);
        var headers = new HashMap<String, List<String>>();
        reply.getHeaders().forEach(headers::put);
        return body == null ? null : write(new Head(reply.getStatusCode().value(), headers)) + "\n" + body;
    }

    ResponseEntity<byte[]> readReply(String stored) {
        String[] parts = stored.split("\n", 2);
        Head head = read(parts[0], Head.class);
        var headers = new HttpHeaders();
        headers.putAll(head.headers());
        var reply = ResponseEntity.status(head.status()).headers(headers);
        return parts[1].isEmpty()
                ? reply.build()
                : reply.contentType(MediaType.APPLICATION_JSON).body(parts[1].getBytes(UTF_8));
    }
}
