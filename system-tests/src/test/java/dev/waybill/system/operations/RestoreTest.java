package dev.waybill.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Each database is put back alone to an older state. What is asserted here is what the operations page promises. */
class RestoreTest {

    private final Site site = Operated.site();
    private final Api shop = site.orders();
    private final Range range = site.newRange();

    @Test
    void delivery_catches_up_from_the_orders_and_buys_no_second_label() throws SQLException {
        List<String> early = labelled(2);
        String erased = early.get(0);
        String cancelled = early.get(1);
        Instant takenAt = Instant.now();
        Backup backup = Backup.of(site, Part.DELIVERY_SERVICE);
        List<String> late = labelled(2);
        String waiting = late.get(0);
        String delivered = late.get(1);
        deliver(erased);
        deliver(delivered);
        cancel(cancelled);
        shop.post("/erasures", Map.of("orderIds", List.of(erased))).expect(200);
        awaitShipment(erased, "/shipTo/name", "Erased");

        backup.restore();

        assertThat(range.shipments())
                .hasSize(2)
                .allMatch(it -> it.get("status").asString().equals("labelled"));

        shop.post("/reconcile", Map.of("since", takenAt.toString())).expect(202);

        awaitShipment(erased, "/shipTo/name", "Erased");
        awaitShipment(cancelled, "/status", "voided");
        awaitShipment(waiting, "/attentionCause", "rebuilt");
        awaitShipment(delivered, "/status", "delivered");
        range.awaitExactly(Map.of(
                erased, "delivered, delivered",
                cancelled, "cancelled, voided",
                waiting, "accepted, labelled",
                delivered, "delivered, delivered"));
        range.assertStock(1, 2);
        assertThat(List.of(erased, cancelled, waiting, delivered)).allMatch(id -> purchasesFor(id) == 1);
        assertThat(shipment(delivered).at("/items/0/scans")).as("lost scans").isEmpty();
        site.delivery()
                .get("/shipments/" + order(waiting).text("/shipment/id") + "/label")
                .expect(409, "label_unprintable");
    }

    @Test
    void orders_catch_up_from_delivery_but_those_placed_since_the_backup_are_lost() throws SQLException {
        List<String> early = labelled(3);
        String delivered = early.get(0);
        String cancelled = early.get(1);
        String corrected = early.get(2);
        Backup backup = Backup.of(site, Part.ORDER_SERVICE);
        Map<String, Object> lostDraft = range.draft();
        String lost = shop.post("/orders", lostDraft).expect(201).text("/id");
        awaitOrder(lost, "/shipment/status", "labelled");
        Reply lostOrder = order(lost);
        deliver(delivered);
        cancel(cancelled);
        correct(corrected, "2 Side St");

        backup.restore();

        shop.get("/orders/" + lost).expect(404);
        range.assertStock(3, 0);

        shop.post("/reconcile").expect(202);

        awaitOrder(delivered, "/status", "delivered");
        awaitOrder(cancelled, "/status", "cancelled");
        awaitOrder(corrected, "/shipTo/street1", "2 Side St");
        range.assertStock(1, 1);

        site.scan(List.of(lostOrder.json()), "delivered");
        Site.eventually().until(() -> shop.get("/messages/parked").body().contains("delivered"));
        JsonNode parked = shop.getAll("/messages/parked").get(0);
        assertThat(parked.get("reason").asString()).contains("There is no order " + lost);
        shop.post("/messages/parked/discard", Map.of("cause", parked.get("cause")))
                .expect(200);

        String sentAgain = shop.post("/orders", lostDraft).expect(201).text("/id");
        awaitOrder(sentAgain, "/shipment/status", "labelled");
        assertThat(range.shipments())
                .as("a lost reference that is sent again ships again")
                .filteredOn(it -> it.get("reference").asString().equals(lostDraft.get("reference")))
                .hasSize(2);
    }

    private List<String> labelled(int count) {
        List<String> ids = range.place(count);
        range.awaitLabels();
        return ids;
    }

    private void deliver(String id) {
        site.scan(List.of(order(id).json()), "delivered");
        awaitOrder(id, "/status", "delivered");
    }

    private void cancel(String id) {
        shop.post("/orders/" + id + "/cancel").expect(202);
        awaitOrder(id, "/status", "cancelled");
    }

    private void correct(String id, String street) {
        var address = ((ObjectNode) order(id).at("/shipTo")).put("street1", street);
        shop.put("/orders/" + id + "/ship-to", address).expect(200);
        Site.eventually().until(() -> purchasesFor(id) == 2);
        awaitShipment(id, "/status", "labelled");
        awaitOrder(id, "/shipment/trackingCode", shipment(id).text("/items/0/trackingCode"));
    }

    private long purchasesFor(String id) {
        return new Api(site.installation().url(Part.SANDBOX), "")
                .withoutKey()
                .get("/ledger")
                .at("/purchases")
                .valueStream()
                .filter(purchase -> purchase.get("orderId").asString().equals(id))
                .count();
    }

    private void awaitOrder(String id, String pointer, String value) {
        Site.eventually()
                .untilAsserted(() -> assertThat(order(id).text(pointer)).isEqualTo(value));
    }

    private void awaitShipment(String orderId, String pointer, String value) {
        Site.eventually()
                .untilAsserted(() ->
                        assertThat(shipment(orderId).text("/items/0" + pointer)).isEqualTo(value));
    }

    private Reply order(String id) {
        return shop.get("/orders/" + id).expect(200);
    }

    private Reply shipment(String orderId) {
        return site.delivery().get("/shipments?orderId=" + orderId).expect(200);
    }
}
