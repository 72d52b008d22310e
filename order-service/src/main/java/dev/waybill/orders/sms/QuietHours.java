package dev.waybill.orders.sms;

import dev.waybill.orders.phone.PhoneNumbers;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The part of the day, on the recipient's clock, in which nothing is sent. It is empty if both ends are equal. */
public record QuietHours(LocalTime from, LocalTime until) {

    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("H:mm", Locale.ROOT);

    /** Reads the setting. YAML turns a bare {@code off} into {@code false}. */
    public static QuietHours of(String text) {
        if (text.isBlank() || text.equalsIgnoreCase("off") || text.equals("false")) {
            return new QuietHours(LocalTime.MIDNIGHT, LocalTime.MIDNIGHT);
        }
        String[] ends = text.split("-", 2);
        try {
            return new QuietHours(
                    LocalTime.parse(ends[0].strip(), CLOCK),
                    LocalTime.parse(ends.length == 2 ? ends[1].strip() : "", CLOCK));
        } catch (DateTimeParseException unreadable) {
            throw new IllegalArgumentException("Quiet hours are written as 21:00-08:00, or off");
        }
    }

    public Instant nextOpening(String number, Instant now) {
        return isEmpty() ? now : nextOpening(PhoneNumbers.zonesOf(number), now);
    }

    /**
     * The first moment from now on that is quiet in none of the zones where the recipient may be. Where they lie too far
     * apart for that, the first that is quiet in the fewest.
     */
    public Instant nextOpening(List<ZoneId> zones, Instant now) {
        return Stream.concat(Stream.of(now), zones.stream().map(zone -> nextEnd(now.atZone(zone))))
                .min(Comparator.comparingLong((Instant time) -> zones.stream()
                                .filter(zone -> covers(time.atZone(zone).toLocalTime()))
                                .count())
                        .thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
    }

    boolean covers(LocalTime time) {
        boolean begun = !time.isBefore(from);
        boolean ended = !time.isBefore(until);
        return from.isAfter(until) ? (begun || !ended) : (begun && !ended);
    }

    private boolean isEmpty() {
        return from.equals(until);
    }

    private Instant nextEnd(ZonedDateTime now) {
        LocalDate day = now.toLocalTime().isBefore(until)
                ? now.toLocalDate()
                : now.toLocalDate().plusDays(1);
        return day.atTime(until)
                .atZone(now.getZone())
                .withLaterOffsetAtOverlap()
                .toInstant();
    }

    @Override
    public String toString() {
        return isEmpty() ? "off" : from + "-" + until;
    }
}
