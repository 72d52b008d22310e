package dev.waybill.orders.sms;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.servicekit.problem.Refusal;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plain text with placeholders. What an order fills in is never read as a placeholder itself. */
public record Wording(String text) {

    public static final int MAX_LENGTH = 1000;

    private static final Pattern BRACES = Pattern.compile("\\{[^{}]{0,40}}|[{}]");
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
    private static final Map<String, Function<OrderSnapshot, String>> PLACEHOLDERS =
            new TreeMap<>(Map.<String, Function<OrderSnapshot, String>>of(
                    "{name}", order -> order.customer().name(),
                    "{reference}",
                            order -> requireNonNullElse(
                                    order.reference(), order.id().toString()),
                    "{carrier}",
                            order -> Optional.ofNullable(order.shipment())
                                    .map(ShipmentSummary::carrier)
                                    .orElse("")
                                    .replace('_', ' '),
                    "{trackingCode}",
                            order -> Optional.ofNullable(order.shipment())
                                    .map(ShipmentSummary::trackingCode)
                                    .orElse("")));

    /** Refuses braces that are no placeholder, since a customer would get them as they are. */
    public static Wording checked(String typed) {
        BRACES.matcher(typed)
                .results()
                .map(MatchResult::group)
                .filter(braces -> !PLACEHOLDERS.containsKey(braces))
                .findFirst()
                .ifPresent(unknown -> {
                    throw Refusal.invalid(
                            "/text",
                            "holds " + unknown + ", but the placeholders are "
                                    + String.join(", ", PLACEHOLDERS.keySet()));
                });
        // A browser's form sends two characters for a line break, and both would be billed.
        return new Wording(typed.strip().replace("\r\n", "\n"));
    }

    public String fill(OrderSnapshot order) {
        return BRACES.matcher(text)
                .replaceAll(placeholder -> {
                    String value = requireNonNull(PLACEHOLDERS.get(placeholder.group()))
                            .apply(order);
                    return Matcher.quoteReplacement(
                            BREAKS.matcher(value).replaceAll(" ").strip());
                })
                .strip();
    }
}
