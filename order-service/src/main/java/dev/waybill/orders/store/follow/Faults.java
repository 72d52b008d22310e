package dev.waybill.orders.store.follow;

import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Problem;
import dev.waybill.servicekit.problem.Refusal;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A refusal's fields in the shop's words. */
final class Faults {

    private static final int MOST_NAMED = 5;
    private static final Pattern LINE = Pattern.compile("/lines/(\\d+)/(\\w+)");
    private static final Map<String, String> WORDS = Map.of(
            "/shipTo/name", "The recipient's name",
            "/shipTo/street1", "The street",
            "/shipTo/street2", "The street's second line",
            "/customer/name", "The customer's name",
            "/customer/email", "The customer's e-mail",
            "/lines", "The order");

    private Faults() {}

    static String in(Refusal refusal) {
        Problem problem = refusal.problem();
        return problem.errors().isEmpty()
                ? problem.detail()
                : problem.errors().stream()
                        .limit(MOST_NAMED)
                        .map(error -> nameOf(error.pointer()) + " " + error.detail() + ".")
                        .collect(joining(" "));
    }

    private static String nameOf(String pointer) {
        Matcher line = LINE.matcher(pointer);
        return line.matches()
                ? "The " + line.group(2) + " of line " + (Integer.parseInt(line.group(1)) + 1)
                : WORDS.getOrDefault(pointer, "The " + pointer.substring(pointer.lastIndexOf('/') + 1));
    }
}
