package dev.waybill.sandbox.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What apps did to a store.
 *
 * @param orders all but those of the seeded past
 * @param requests calls to its API since the sandbox started, whatever became of them; the other counts start there too
 * @param ordersRead each time that an order was in a reply
 */
public record StoreLedger(
        List<Order> orders,
        long requests,
        long ordersRead,
        long productsRead,
        long throttled,
        long tokensIssued,
        long redirectsFollowed,
        long webhooksTaken,
        long webhooksFailed) {

    /**
     * One order, with only the notes and fulfillments that an app wrote.
     *
     * @param fulfilled whether it is completed, or all that needs shipping is fulfilled
     * @param remaining the units that the store still expects to be shipped, by SKU, or by name where there is none
     * @param emails those that told the customer of a note, a fulfillment or a completion
     * @param completions how often an app asked for it to be completed, or fulfilled the last of it
     */
    public record Order(
            long id,
            String number,
            Sale.Status status,
            boolean fulfilled,
            Map<String, Integer> remaining,
            List<String> notes,
            List<String> emails,
            List<Fulfillment> fulfillments,
            int completions) {

        static Order of(Sale sale) {
            var trail = sale.trail();
            return new Order(
                    sale.id(),
                    sale.number(),
                    sale.status(),
                    sale.fulfilled(),
                    units(sale, line -> line.ships() && !sale.fulfilled() ? sale.remaining(line) : 0),
                    trail.notes().stream()
                            .filter(Trail.Note::byApp)
                            .map(Trail.Note::text)
                            .toList(),
                    trail.emails(),
                    trail.fulfillments().stream()
                            .filter(Trail.Fulfillment::byApp)
                            .map(done -> Fulfillment.of(sale, done))
                            .toList(),
                    trail.completions());
        }
    }

    /** Its units are by SKU, or by name where there is none. */
    public record Fulfillment(List<Trail.Tracking> tracking, Map<String, Integer> units) {

        static Fulfillment of(Sale sale, Trail.Fulfillment done) {
            return new Fulfillment(
                    done.tracking(),
                    StoreLedger.units(sale, line -> done.units().getOrDefault(line.id(), 0)));
        }

        /** The first, which is the only one unless a parcel was replaced. */
        public @Nullable String trackingCode() {
            return tracking.isEmpty() ? null : tracking.get(0).number();
        }

        public @Nullable String trackingUrl() {
            return tracking.isEmpty() ? null : tracking.get(0).url();
        }
    }

    static StoreLedger of(Store store) {
        var tally = store.door().tally();
        return new StoreLedger(
                store.storedSales().stream().map(Order::of).toList(),
                tally.of(Tally.Of.REQUESTS),
                tally.of(Tally.Of.ORDERS_READ),
                tally.of(Tally.Of.PRODUCTS_READ),
                tally.of(Tally.Of.THROTTLED),
                tally.of(Tally.Of.TOKENS_ISSUED),
                tally.of(Tally.Of.REDIRECTS_FOLLOWED),
                tally.of(Tally.Of.WEBHOOKS_TAKEN),
                tally.of(Tally.Of.WEBHOOKS_FAILED));
    }

    private static Map<String, Integer> units(Sale sale, Function<Line, Integer> count) {
        return sale.lines().stream()
                .filter(line -> count.apply(line) > 0)
                .collect(Collectors.toMap(line -> labelOf(line.product()), count, Integer::sum, TreeMap::new));
    }

    private static String labelOf(Product product) {
        return product.details().sku().isEmpty()
                ? product.fullName()
                : product.details().sku();
    }
}
