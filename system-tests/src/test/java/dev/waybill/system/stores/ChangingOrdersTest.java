package dev.waybill.system.stores;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.sandbox.control.Faults;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.StoreLedger;
import dev.waybill.system.Site;
import dev.waybill.testkit.Scale;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Two busy stores that lose a fifth of their replies and all their webhooks, and two instances that are each killed. */
class ChangingOrdersTest {

    private static final int ORDERS = Scale.of(60, 2000);
    private static final Faults LOSSY = new Faults(0.2, 0, 0, 1);
    private static final int VAN = 200;

    private final Site site = Connection.site();

    private final List<Instance> instances = site.installation().instances(Part.ORDER_SERVICE);
    private final Map<Connection, Trade> trades = new LinkedHashMap<>();

    @Test
    void every_paid_order_is_here_once_as_the_store_has_it_and_every_parcel_is_written_back_once() {
        for (Shopkeeper shop : Connection.newShops(site)) {
            var trade = new Trade(shop, ORDERS, trades.size());
            var store = Connection.to(shop, site).start();
            store.turnOnWebhooks();
            shop.faults(LOSSY);
            trades.put(store, trade);
        }

        trade(ORDERS);
        eventually()
                .until(() -> trades.keySet().stream()
                        .noneMatch(store -> store.placed().isEmpty()));
        instances.get(0).kill();
        trade(ORDERS / 2);
        instances.get(0).start();
        trade(Integer.MAX_VALUE);
        // Only a sweep finds the orders that were deleted.
        trades.keySet().forEach(Connection::sync);
        trades.forEach((store, trade) -> eventually().untilAsserted(() -> assertFollowed(store, trade)));

        trades.keySet().forEach(this::splitSome);
        List<String> codes = trades.keySet().stream()
                .flatMap(store -> awaitLabels(store).stream())
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(codes, new Random(1));
        scanOut(codes.subList(0, codes.size() / 2));
        eventually()
                .pollInterval(Duration.ofMillis(50))
                .until(() ->
                        trades.keySet().stream().anyMatch(store -> store.read().number("/progress/ordersToWrite") > 0));
        instances.get(1).kill();
        scanOut(codes.subList(codes.size() / 2, codes.size()));
        instances.get(1).start();

        for (Connection store : trades.keySet()) {
            eventually().untilAsserted(() -> {
                assertThat(store.read().number("/progress/ordersToWrite")).isZero();
                assertWrittenBack(store);
                assertThat(store.problems()).isEmpty();
            });
            assertThat(store.shop().ledger().webhooksTaken())
                    .as("webhooks, but for the call with which WooCommerce tries a new one")
                    .isEqualTo(store.shop().kind().equals("woocommerce") ? 1 : 0);
            store.remove();
        }
    }

    private void trade(int steps) {
        boolean more = true;
        for (int step = 0; step < steps && more; step++) {
            more = trades.values().stream().map(Trade::step).toList().contains(true);
        }
    }

    private static void assertFollowed(Connection store, Trade trade) {
        Map<Long, List<JsonNode>> here = byStoreId(store);
        List<StoreLedger.Order> there = store.shop().ledger().orders();
        assertThat(there).hasSize(ORDERS);
        for (StoreLedger.Order order : there) {
            List<JsonNode> copies = here.getOrDefault(order.id(), List.of());
            String both = "%s in %s, and here %s".formatted(order, store.shop().kind(), copies);
            boolean due = order.status() == Sale.Status.PROCESSING && !order.fulfilled();
            // One that was held or cancelled before Waybill saw it need not be here.
            assertThat(copies).as(both).hasSizeBetween(due ? 1 : 0, order.status() == Sale.Status.PENDING ? 0 : 1);
            for (JsonNode copy : copies) {
                String status = copy.get("status").asString();
                if (due) {
                    assertThat(status).as(both).isEqualTo("accepted");
                    assertThat(unitsIn(parcelsOf(copy))).as(both).isEqualTo(order.remaining());
                    assertThat(copy.at("/shipTo/street1").asString()).as(both).isEqualTo(trade.streetOf(order.id()));
                } else {
                    assertThat(status)
                            .as(both)
                            .isEqualTo(
                                    order.status() == Sale.Status.ON_HOLD && !order.fulfilled()
                                            ? "on_hold"
                                            : "cancelled");
                }
            }
        }
    }

    private static void assertWrittenBack(Connection store) {
        Map<Long, List<JsonNode>> here = byStoreId(store);
        for (StoreLedger.Order order : store.shop().ledger().orders()) {
            List<JsonNode> copies = here.getOrDefault(order.id(), List.of());
            String both = "%s in %s, and here %s".formatted(order, store.shop().kind(), copies);
            assertThat(copies)
                    .as(both)
                    .hasSizeLessThan(2)
                    .noneMatch(copy -> is("accepted", copy) || is("partly_shipped", copy));
            List<JsonNode> parcels = copies.stream()
                    .filter(copy -> is("shipped", copy))
                    .flatMap(copy -> parcelsOf(copy).stream())
                    .toList();

            assertThat(order.notes().size() + order.fulfillments().size())
                    .as(both)
                    .isEqualTo(parcels.size());
            for (JsonNode parcel : parcels) {
                String code = parcel.get("trackingCode").asString();
                if (store.shop().kind().equals("shopify")) {
                    assertThat(order.fulfillments())
                            .as(both)
                            .extracting(StoreLedger.Fulfillment::trackingCode, StoreLedger.Fulfillment::units)
                            .contains(tuple(code, unitsIn(List.of(parcel))));
                } else {
                    assertThat(order.notes()).as(both).anyMatch(note -> note.contains(code));
                }
            }
            assertThat(order.completions()).as(both).isEqualTo(parcels.isEmpty() ? 0 : 1);
            assertThat(order.emails()).as(both).doesNotHaveDuplicates().hasSizeGreaterThanOrEqualTo(parcels.size());
        }
    }

    /** So that some orders are written back twice, and completed only the second time. */
    private void splitSome(Connection store) {
        var oneMug = Map.of("lines", List.of(Map.of("sku", "MUG", "quantity", 1)));
        store.placed().stream()
                .filter(order -> is("accepted", order))
                .limit(ORDERS / 10)
                .forEach(order -> site.orders()
                        .post("/orders/" + order.get("id").asString() + "/split", oneMug)
                        .expect(202));
    }

    /** Delivery is asked too, because an order may still show the label that a change has made void. */
    private List<String> awaitLabels(Connection store) {
        return eventually()
                .until(
                        () -> {
                            Set<String> labelled = site.delivery().getAll("/shipments?status=labelled").stream()
                                    .map(parcel -> parcel.get("trackingCode").asString())
                                    .collect(Collectors.toSet());
                            return store.placed().stream()
                                    .filter(order -> is("accepted", order))
                                    .flatMap(order -> parcelsOf(order).stream())
                                    .map(parcel -> parcel.path("trackingCode").asString(""))
                                    .map(code -> labelled.contains(code) ? code : "")
                                    .toList();
                        },
                        codes -> !codes.contains(""));
    }

    private void scanOut(List<String> codes) {
        for (int first = 0; first < codes.size(); first += VAN) {
            var scans = codes.stream()
                    .skip(first)
                    .limit(VAN)
                    .map(code -> Map.of("trackingCode", code, "status", "in_transit"))
                    .toList();
            assertThat(site.delivery()
                            .post("/scans", Map.of("scans", scans))
                            .expect(200)
                            .items())
                    .allMatch(result -> result.get("status").asInt() == 200);
        }
    }

    private static Map<Long, List<JsonNode>> byStoreId(Connection store) {
        return store.placed().stream()
                .collect(groupingBy(order -> Long.valueOf(order.at("/source/id").asString())));
    }

    private static List<JsonNode> parcelsOf(JsonNode order) {
        return order.get("shipments")
                .valueStream()
                .filter(parcel -> !is("cancelled", parcel))
                .toList();
    }

    private static Map<String, Integer> unitsIn(List<JsonNode> parcels) {
        return parcels.stream()
                .flatMap(parcel -> parcel.get("lines").valueStream())
                .collect(toMap(
                        line -> line.get("sku").asString(),
                        line -> line.get("quantity").asInt(),
                        Integer::sum));
    }

    private static boolean is(String status, JsonNode orderOrParcel) {
        return orderOrParcel.get("status").asString().equals(status);
    }

    private static ConditionFactory eventually() {
        return Site.eventually()
                .pollInterval(Duration.ofSeconds(Scale.of(1, 10)))
                .atMost(Duration.ofMinutes(Scale.of(2, 15)));
    }
}
