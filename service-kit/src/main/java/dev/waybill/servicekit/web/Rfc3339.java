package dev.waybill.servicekit.web;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** Times as the API takes them: with an offset and a four-digit year, kept to the database's microsecond. */
public final class Rfc3339 {

    private Rfc3339() {}

    public static Optional<Instant> parse(String text) {
        try {
            return Optional.of(OffsetDateTime.parse(text))
                    .map(time -> time.withOffsetSameInstant(ZoneOffset.UTC))
                    .filter(time -> time.getYear() >= 1 && time.getYear() <= 9999)
                    .map(time -> time.toInstant().truncatedTo(ChronoUnit.MICROS));
        } catch (DateTimeException notATime) {
            return Optional.empty();
        }
    }
}
