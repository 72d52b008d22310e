package dev.waybill.dashboard.page;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.contracts.shipping.BoxView;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Puts values into words, for one reader at one moment. Templates know it as {@code show}. */
public final class Show {

    private static final DateTimeFormatter EXACT =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm:ss z", Locale.ENGLISH);
    private static final DateTimeFormatter THIS_YEAR = DateTimeFormatter.ofPattern("d MMM, HH:mm:ss", Locale.ENGLISH);
    private static final DateTimeFormatter OTHER_YEAR =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH);

    private static final Map<String, Set<String>> STATES_BY_TONE = Map.of(
            "good", Set.of("delivered", "received", "done", "open", "ordered", "enabled"),
            "busy",
                    Set.of(
                            "partly_shipped",
                            "shipped",
                            "in_transit",
                            "out_for_delivery",
                            "expected",
                            "running",
                            "sending",
                            "sent",
                            "preparing"),
            "warn",
                    Set.of(
                            "on_hold",
                            "backordered",
                            "waiting",
                            "partly_received",
                            "cancel_pending",
                            "returning",
                            "returned",
                            "voiding",
                            "paused",
                            "unknown"),
            "bad", Set.of("failed", "lost", "rejected", "disabled"),
            "off", Set.of("cancelled", "voided", "skipped", "ended", "idle", "off"));

    private final ZoneId zone;
    private final Instant now;

    Show(ZoneId zone, Instant now) {
        this.zone = zone;
        this.now = now;
    }

    public static String number(long number) {
        return String.format(Locale.ENGLISH, "%,d", number);
    }

    /** Such as "1 order" or "1,200 orders". */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A length of time in the one unit that suits it. */
    public static String span(long millis) {
        Duration span = Duration.ofMillis(millis);
        if (millis < 1000) {
            return millis + " ms";
        }
        if (span.toSeconds() < 90) {
            return span.toSeconds() + " s";
        }
        if (span.toMinutes() < 90) {
            return span.toMinutes() + " min";
        }
        return span.toHours() < 48 ? span.toHours() + " h" : span.toDays() + " days";
    }

    /** Turns {@code out_for_delivery} into "Out for delivery". */
    public static String words(@Nullable Object name) {
        return StringUtils.capitalize(wire(name).replace('_', ' ').replace("sms ", "text message "));
    }

    /** Text from elsewhere, such as an error, made fit to stand among sentences. */
    public static String sentence(String text) {
        return text.isEmpty() || ".!?".contains(text.substring(text.length() - 1)) ? text : text + ".";
    }

    /** Null is a name that only a newer service knows. */
    public static String wire(@Nullable Object name) {
        return name == null ? "other" : name.toString().toLowerCase(Locale.ROOT);
    }

    /** The {@code ETag} of a record that names its version. */
    public static String tag(long version) {
        return "\"" + version + "\"";
    }

    /** The class that colours a state. */
    public static String tone(@Nullable Object state) {
        return STATES_BY_TONE.entrySet().stream()
                .filter(tone -> tone.getValue().contains(wire(state)))
                .map(Map.Entry::getKey)
                .findAny()
                .orElse("plain");
    }

    /** An order goes by its reference, or else by the end of its id, which is the random part. */
    public static String orderName(@Nullable String reference, UUID id) {
        return reference != null ? reference : "#" + id.toString().substring(28);
    }

    /** A parcel goes by its order's name, and after the first also by its number. */
    public static String parcelName(ShipmentView parcel) {
        String order = orderName(parcel.reference(), parcel.orderId());
        return parcel.sequence() > 1 ? order + ", parcel " + parcel.sequence() : order;
    }

    public static String amount(BigDecimal amount) {
        return String.format(Locale.ENGLISH, "%,.2f", amount);
    }

    /** Without a needless ".0". */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public static String size(BoxView box) {
        return "%s × %s × %s cm".formatted(plain(box.lengthCm()), plain(box.widthCm()), plain(box.heightCm()));
    }

    public static @Nullable String carrier(@Nullable String name) {
        return "own-fleet".equals(name) ? "Own fleet" : name;
    }

    /** As on its label. */
    public static List<String> addressLines(Address address) {
        return AddressFormat.linesOf(address);
    }

    public static String town(Address address) {
        return AddressFormat.townOf(address);
    }

    public static AddressFormat addressFormat(@Nullable String country) {
        return AddressFormat.of(country);
    }

    /** For a field that has one on each line. */
    public static String lines(@Nullable List<String> names) {
        return names == null ? "" : String.join("\n", names);
    }

    /** The start of a list that may be long. */
    public static <T> List<T> first(List<T> all, int most) {
        return all.subList(0, Math.min(most, all.size()));
    }

    public String ago(Instant time) {
        long millis = Duration.between(time, now).toMillis();
        if (Math.abs(millis) < 2000) {
            return "just now";
        }
        return millis > 0 ? span(millis) + " ago" : "in " + span(-millis);
    }

    public String time(Instant time) {
        ZonedDateTime local = time.atZone(zone);
        return (local.getYear() == now.atZone(zone).getYear() ? THIS_YEAR : OTHER_YEAR).format(local);
    }

    public String exact(Instant time) {
        return EXACT.format(time.atZone(zone));
    }

    public String zone() {
        return zone.getId();
    }
}
