package dev.waybill.delivery.carrier.ownfleet;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Codes such as {@code WBMBPQ4R2A7K3XD9}: the millisecond, then a counter that starts at random. They need no round
 * trip to the database, sort by time, and are not issued again after a backup is restored.
 */
final class TrackingCodes {

    /** Without I, L, O and U, which people misread. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private final AtomicLong counter = new AtomicLong(new SecureRandom().nextLong());

    String next(Instant now) {
        return "WB" + lastDigits(now.toEpochMilli(), 8) + lastDigits(counter.getAndIncrement(), 6);
    }

    private static String lastDigits(long number, int count) {
        StringBuilder digits = new StringBuilder(count);
        for (int place = count - 1; place >= 0; place--) {
            digits.append(DIGITS.charAt((int) ((number >>> (5 * place)) & 31)));
        }
        return digits.toString();
    }
}
