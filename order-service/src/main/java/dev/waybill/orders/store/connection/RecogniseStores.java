package dev.waybill.orders.store.connection;

import static java.util.stream.Collectors.toSet;

import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.Storefront;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tells a store by the orders that it has brought, since its address can change. */
@Component
class RecogniseStores {

    private static final int ORDERS_OF_EACH = 3;
    private static final int MOST_ORDERS = 30;

    private record Known(UUID storeId, String id, String fingerprint) {}

    private final JdbcClient db;

    RecogniseStores(JdbcClient db) {
        this.db = db;
    }

    /** Which of these stores answers there. Empty also if the orders that would tell cannot be read. */
    Optional<UUID> behind(Storefront front, List<UUID> stores) {
        List<Known> known = lastReadOf(stores);
        Set<String> there = fingerprintsIn(front, known.stream().map(Known::id).collect(toSet()));
        return known.stream()
                .filter(order -> there.contains(order.fingerprint()))
                .map(Known::storeId)
                .findFirst();
    }

    private List<Known> lastReadOf(List<UUID> stores) {
        return db.sql("""
                select store_id, id, fingerprint
                from unnest(?::uuid[]) as sought cross join lateral (
                    select * from store_orders
                    where store_id = sought and order_id is not null and changed_at is not null
                    order by read_at desc limit ?) as known
                order by read_at desc
                limit ?
                """)
                .param(stores.toArray(UUID[]::new))
                .params(ORDERS_OF_EACH, MOST_ORDERS)
                .query((row, number) -> new Known(
                        row.getObject("store_id", UUID.class), row.getString("id"), row.getString("fingerprint")))
                .list();
    }

    private static Set<String> fingerprintsIn(Storefront front, Set<String> ids) {
        try {
            return front.orders(ids).orders().stream()
                    .map(StoreOrder::fingerprint)
                    .collect(toSet());
        } catch (StoreFailure unread) {
            // Each order is checked again before it is taken, so none ships twice for this.
            return Set.of();
        }
    }
}
