package dev.waybill.orders.sms;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plain text with placeholders. What an order fills in is never read as a placeholder itself. */
public record Wording(String text) {

    public static final int MAX_LENGTH = 1000;

    private static final Pattern BRACES = Pattern.compile("\\{[^{}]{0,40}}|[{}]");
    private static final Pattern SPACED = Pattern.compile("( ?)(\\{\\w+})(?=( )?)");
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
    private static final String WHICH_PARCEL = "{whichParcel}";

    /** What a text is about. A campaign's may have no parcel. */
    private record Subject(OrderSnapshot order, @Nullable OrderShipment parcel, String whichParcel) {
        String of(Function<OrderShipment, @Nullable String> detail) {
            return parcel == null ? "" : requireNonNullElse(detail.apply(parcel), "");
        }
    }

    private static final Map<String, Function<Subject, String>> PLACEHOLDERS =
            new TreeMap<>(Map.<String, Function<Subject, String>>of(
                    "{name}",
                    about -> about.order().customer().name(),
                    "{reference}",
                    about -> requireNonNullElse(
                            about.order().reference(), about.order().id().toString()),
                    "{carrier}",
                    about -> about.of(OrderShipment::carrier).replace('_', ' '),
                    "{trackingCode}",
                    about -> about.of(OrderShipment::trackingCode),
                    "{trackingUrl}",
                    about -> about.of(OrderShipment::customerUrl),
                    "{method}",
                    about -> about.of(OrderShipment::method),
                    "{service}",
                    about -> about.of(OrderShipment::service),
                    "{cost}",
                    about -> about.of(parcel -> textOf(parcel.cost())),
                    "{collect}",
                    about -> about.of(parcel -> textOf(parcel.collect())),
                    WHICH_PARCEL,
                    Subject::whichParcel));

    /** Braces that are no placeholder are a fault, since a customer would get them as they are. */
    static Optional<String> faultIn(String typed) {
        return BRACES.matcher(typed)
                .results()
                .map(MatchResult::group)
                .filter(braces -> !PLACEHOLDERS.containsKey(braces))
                .findFirst()
                .map(unknown ->
                        "holds " + unknown + ", but the placeholders are " + String.join(", ", PLACEHOLDERS.keySet()));
    }

    public String fill(OrderSnapshot order) {
        ShipmentSummary leading = order.shipment();
        OrderShipment parcel = order.shipments().stream()
                .filter(one -> leading != null && leading.id().equals(one.id()))
                .findFirst()
                .orElse(null);
        return fill(new Subject(order, parcel, ""));
    }

    /** A text that does not say which parcel it means would be taken for the whole order's, so that is put before it. */
    String fill(OrderSnapshot order, OrderShipment parcel) {
        List<Integer> counted = order.shipments().stream()
                .filter(other -> other.kind() == ShipmentKind.OUTBOUND || other.kind() == parcel.kind())
                .filter(other -> other.status() != ShipmentStatus.VOIDED)
                .map(OrderShipment::sequence)
                .toList();
        int place = counted.indexOf(parcel.sequence()) + 1;
        String filled = fill(new Subject(order, parcel, place + "/" + counted.size()));
        if (counted.size() == 1 || text.contains(WHICH_PARCEL)) {
            return filled;
        }
        return parcel.kind() == ShipmentKind.REPLACEMENT
                ? "Replacement: " + filled
                : "Parcel " + place + " of " + counted.size() + ": " + filled;
    }

    /** A placeholder that is empty and stands between two blanks leaves only one. */
    private String fill(Subject about) {
        return SPACED.matcher(text)
                .replaceAll(placeholder -> {
                    String value = requireNonNull(PLACEHOLDERS.get(placeholder.group(2)))
                            .apply(about);
                    String flat = BREAKS.matcher(value).replaceAll(" ").strip();
                    return flat.isEmpty() && placeholder.group(3) != null
                            ? ""
                            : Matcher.quoteReplacement(placeholder.group(1) + flat);
                })
                .strip();
    }

    private static @Nullable String textOf(@Nullable Money money) {
        return money == null ? null : money.text();
    }
}
