package dev.waybill.sandbox.shopify;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.store.Sale;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Shopify's search syntax, as far as terms and bracketed alternatives that must all hold. Like Shopify, it ignores a
 * term that it does not know, and so finds too much.
 */
record Search(List<List<String>> clauses) {

    private static final Pattern CLAUSE = Pattern.compile("\\(([^)]*)\\)|\\S+:\\S+");
    private static final Pattern COMPARISON = Pattern.compile("(id|created_at|updated_at):([<>]=?)'?([^']+)'?");

    static Search of(String query) {
        return new Search(CLAUSE.matcher(query)
                .results()
                .map(clause -> List.of(
                        requireNonNullElse(clause.group(1), clause.group()).split(" OR ", -1)))
                .toList());
    }

    boolean finds(Sale sale) {
        return clauses.stream().allMatch(terms -> terms.stream().anyMatch(term -> holds(term, sale)));
    }

    boolean onlyOpen() {
        return clauses.contains(List.of("status:open"));
    }

    Instant changedSince() {
        return clauses.stream()
                .filter(terms -> terms.size() == 1 && terms.get(0).startsWith("updated_at:>"))
                .map(terms -> COMPARISON.matcher(terms.get(0)))
                .filter(Matcher::matches)
                .map(comparison -> Instant.parse(comparison.group(3)))
                .findFirst()
                .orElse(Instant.EPOCH);
    }

    private static boolean holds(String term, Sale sale) {
        var comparison = COMPARISON.matcher(term);
        if (comparison.matches()) {
            int sign = compare(sale, comparison.group(1), comparison.group(3));
            var relation = comparison.group(2);
            return sign == 0 ? relation.endsWith("=") : relation.startsWith(sign < 0 ? "<" : ">");
        }
        var progress = OrderFields.progressOf(sale);
        return switch (term) {
            case "status:open" -> sale.status() != Sale.Status.CANCELLED && !OrderFields.closed(sale);
            case "fulfillment_status:unshipped" -> progress.equals("UNFULFILLED");
            case "fulfillment_status:unfulfilled" ->
                progress.equals("UNFULFILLED") || progress.equals("PARTIALLY_FULFILLED");
            case "fulfillment_status:partial" -> progress.equals("PARTIALLY_FULFILLED");
            case "fulfillment_status:on_hold" -> progress.equals("ON_HOLD");
            case "fulfillment_status:fulfilled", "fulfillment_status:shipped" -> progress.equals("FULFILLED");
            case "fulfillment_status:scheduled", "fulfillment_status:request_declined" -> false;
            default -> true;
        };
    }

    private static int compare(Sale sale, String field, String value) {
        if (field.equals("id")) {
            return Long.compare(sale.id(), Long.parseLong(value));
        }
        var time = field.equals("created_at")
                ? sale.times().created()
                : sale.times().changed();
        return time.truncatedTo(ChronoUnit.SECONDS).compareTo(Instant.parse(value));
    }
}
