package dev.waybill.orders.store;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;

/** Tells when an order in a file and an order in a store are one: they have the same number and the same customer. */
@Repository
public class SameOrders {

    /** An order as a file or a store has it. Its reference is the order's number, with or without a {@code #}. */
    public record Sought(
            String reference,
            @Nullable String postcode,
            @Nullable String email,
            @Nullable String recipient) {

        String number() {
            return StringUtils.trimLeadingCharacter(reference, '#');
        }

        /** Numbers clash between stores, and neighbours share a postcode, so that counts only where nothing else can. */
        boolean hasTheCustomerOf(Sought other) {
            boolean named = (email != null && other.email != null) || (recipient != null && other.recipient != null);
            return named
                    ? agree(email, other.email) || agree(recipient, other.recipient)
                    : agree(postcode, other.postcode);
        }

        private static boolean agree(@Nullable String one, @Nullable String other) {
            return one != null
                    && other != null
                    && !one.isBlank()
                    && StringUtils.trimAllWhitespace(one).equalsIgnoreCase(StringUtils.trimAllWhitespace(other));
        }
    }

    /**
     * An order that is here.
     *
     * @param erased whether its customer is gone, so that only its number speaks for it
     */
    public record Match(UUID id, boolean erased) {}

    private record Candidate(Match match, Sought order) {}

    private static final String TURN = "hashtext('waybill.same-orders')";

    private final JdbcClient db;

    SameOrders(JdbcClient db) {
        this.db = db;
    }

    /**
     * Until the transaction ends, no store places an order. A file's order and a store's have different references, so
     * nothing else keeps both from being placed at once. It comes before any lock on orders or stock.
     */
    public void keepStoresOut() {
        db.sql("select pg_advisory_xact_lock(" + TURN + ") where exists (select from stores)")
                .query(row -> {});
    }

    /** The other side of {@link #keepStoresOut}. Stores do not wait for each other. */
    public void keepFilesOut() {
        db.sql("select pg_advisory_xact_lock_shared(" + TURN + ")").query(row -> {});
    }

    /** Those that a store has brought already, by their references. An erased one is never brought back by a file. */
    public Map<String, Match> placedByAStore(List<Sought> sought) {
        Map<String, List<Candidate>> byNumber =
                candidates(
                                "source ->> 'number'",
                                "source is not null",
                                sought.stream().map(Sought::number).toList())
                        .stream()
                        .collect(groupingBy(candidate -> candidate.order().number()));
        Map<String, Match> placed = new HashMap<>();
        sought.forEach(order -> matchOf(order, byNumber.getOrDefault(order.number(), List.of()))
                .ifPresent(match -> placed.put(order.reference(), match)));
        return placed;
    }

    /** The order that a file or a program has placed under this store order's bare number. */
    public Optional<Match> placedOtherwise(Sought order) {
        return matchOf(order, candidates("reference", "source is null", List.of(order.number(), "#" + order.number())));
    }

    private static Optional<Match> matchOf(Sought order, List<Candidate> candidates) {
        return candidates.stream()
                .filter(candidate -> candidate.match().erased() || order.hasTheCustomerOf(candidate.order()))
                .map(Candidate::match)
                .min(Comparator.comparing(Match::erased));
    }

    private List<Candidate> candidates(String name, String condition, List<String> names) {
        return db.sql("""
                        select id, erased_at is not null as erased, %1$s as name, ship_to ->> 'postcode' as postcode,
                               customer ->> 'email' as email, ship_to ->> 'name' as recipient
                        from orders where %2$s and %1$s = any (?)
                        """.formatted(name, condition))
                .param(names.toArray(String[]::new))
                .query((row, number) -> new Candidate(
                        new Match(row.getObject("id", UUID.class), row.getBoolean("erased")),
                        new Sought(
                                row.getString("name"),
                                row.getString("postcode"),
                                row.getString("email"),
                                row.getString("recipient"))))
                .list();
    }
}
