package dev.waybill.sandbox.shopify;

import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A store as its app may see it. */
record Shop(Store store) {

    static final String ORDERS = "read_orders";
    static final String PRODUCTS = "read_products";
    static final String OWN_WORK = "read_merchant_managed_fulfillment_orders";
    static final String OTHERS_WORK = "read_third_party_fulfillment_orders";
    static final String FULFILLING = "write_merchant_managed_fulfillment_orders";

    private static final String OLD_ORDERS = "read_all_orders";
    private static final Set<String> USUAL = Set.of(ORDERS, OLD_ORDERS, PRODUCTS, OWN_WORK, FULFILLING);
    private static final Duration IN_SIGHT = Duration.ofDays(60);

    Set<String> scopes() {
        var conditions = store.door().conditions();
        return conditions.scopes().orElse(USUAL).stream()
                .filter(scope -> !(conditions.has(Mishap.READ_ONLY_KEY) && scope.startsWith("write_")))
                .collect(Collectors.toSet());
    }

    /** Whoever may write may read. */
    boolean grants(String scope) {
        return scopes().contains(scope) || scopes().contains(scope.replace("read_", "write_"));
    }

    void require(String scope, String field) {
        if (!grants(scope)) {
            throw new QueryError(
                    "ACCESS_DENIED",
                    "Access denied for %s field. Required access: `%s` access scope.".formatted(field, scope));
        }
    }

    /** An order that is out of sight looks just like one that was deleted. */
    boolean shows(Sale sale) {
        return sale.status() != Sale.Status.TRASH
                && (sale.times().created().isAfter(Instant.now().minus(IN_SIGHT)) || grants(OLD_ORDERS));
    }

    Optional<Sale> sale(long id) {
        return store.sale(id).filter(this::shows);
    }

    /** Whether the work that Shopify does in the background has yet to catch up with a moment. */
    boolean lagsBehind(Instant moment) {
        return store.door()
                .conditions()
                .lagMs()
                .filter(lag -> moment.plusMillis(lag).isAfter(Instant.now()))
                .isPresent();
    }

    /** The fulfillment orders that the app may see. */
    List<Work> workOf(Sale sale) {
        return lagsBehind(sale.times().created())
                ? List.of()
                : Work.of(sale).stream()
                        .filter(work -> grants(work.byThirdParty() ? OTHERS_WORK : OWN_WORK))
                        .toList();
    }

    Optional<Work> work(long id) {
        return sale(Work.saleOf(id)).stream()
                .flatMap(sale -> workOf(sale).stream())
                .filter(work -> work.id() == id)
                .findFirst();
    }
}
