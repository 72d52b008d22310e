package dev.waybill.servicekit.idempotency;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * A client's name for a request that it may have to repeat.
 *
 * @param item an order's place in its batch, or a step's in its request
 * @param fingerprint of the whole request
 */
public record IdempotencyKey(Name name, int item, String fingerprint) {

    public static final String REUSED = "idempotency_key_reused";

    static final String HEADER = "Idempotency-Key";
    private static final int MAX_LENGTH = 255;

    /** Keys are each client's own. */
    public record Name(String client, String key) {

        /** Null without the header, which may be bare, or quoted as a structured field. */
        public static @Nullable Name of(HttpServletRequest request) {
            String header = request.getHeader(HEADER);
            if (header == null) {
                return null;
            }
            var caller = (Caller) request.getAttribute(Caller.ATTRIBUTE);
            boolean quoted = header.length() >= 2 && header.startsWith("\"") && header.endsWith("\"");
            String key = quoted ? header.substring(1, header.length() - 1) : header;
            if (key.isBlank() || key.length() > MAX_LENGTH) {
                throw Refusal.badRequest("The header " + HEADER + " must have 1 to " + MAX_LENGTH + " characters.");
            }
            return new Name(caller.name(), key);
        }
    }

    static Refusal reused() {
        return Refusal.of(
                HttpStatus.UNPROCESSABLE_CONTENT,
                REUSED,
                "This " + HEADER + " was used before, with another body or on another route.");
    }
}
