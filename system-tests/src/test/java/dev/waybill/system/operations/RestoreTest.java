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
import tools.jackson.databind.node.ObjectNode;

/** Databases are put back to an older state, and nobody tells the services. The operations page promises what is asserted here. */
class RestoreTest {

    private final Site site = Operated.site();
    private final Api shop = site.orders();
    private final Range range = site.newRange();

    @Test
    void delivery_adopts_the_labels_that_it_had_bought_and_offers_no_printed_one_again() throws SQLException {
        List<String> early = labelled(3);
        String erased = early.get(0);
        String cancelled = early.get(1);
        String corrected = early.get(2);
        Staff staff = new Staff(site);
        Backup backup = Backup.of(site, Part.DELIVERY_SERVICE);
        staff.change();
        List<String> late = labelled(2);
        String printed = late.get(0);
        String delivered = late.get(1);
        print(printed);
        deliver(erased);
        deliver(delivered);
        cancel(cancelled);
        correct(corrected, "2 Side St");
        shop.post("/erasures", Map.of("orderIds", List.of(erased))).expect(200);
        awaitShipment(erased, "/shipTo/name", "Erased");

        backup.restore();

        awaitLabelFile(printed);
        awaitLabelFile(corrected);
        awaitShipment(erased, "/shipTo/name", "Erased");
        awaitShipment(cancelled, "/status", "voided");
        range.awaitExactly(Map.of(
                erased, "delivered, delivered",
                cancelled, "cancelled, voided",
                corrected, "accepted, labelled",
                printed, "accepted, labelled",
                delivered, "delivered, delivered"));
        range.assertStock(2, 2);
        assertThat(List.of(erased, cancelled, printed, delivered)).allMatch(id -> purchasesFor(id) == 1);
        assertThat(purchasesFor(corrected)).isEqualTo(2);
        assertThat(range.shipments()).noneMatch(shipment -> shipment.hasNonNull("attention"));
        assertThat(site.delivery().getAll("/shipments?status=labelled&printed=false"))
                .map(shipment -> shipment.get("orderId").asString())
                .contains(corrected)
                .doesNotContain(printed);
        staff.assertChangesHold("first");
    }

    @Test
    void orders_catch_up_from_delivery_and_one_that_is_sent_again_ships_once() throws SQLException {
        List<String> early = labelled(3);
        String delivered = early.get(0);
        String cancelled = early.get(1);
        String corrected = early.get(2);
        String released = placeOnHold();
        Staff staff = new Staff(site);
        Backup backup = Backup.of(site, Part.ORDER_SERVICE);
        staff.change();
        shop.post("/orders/" + released + "/release");
        awaitOrder(released, "/shipment/status", "labelled");
        Map<String, Object> draft = range.draft();
        String forgotten = placeLabelled(draft);
        deliver(delivered);
        cancel(cancelled);
        correct(corrected, "2 Side St");

        backup.restore();

        range.awaitExactly(Map.of(
                delivered, "delivered, delivered",
                cancelled, "cancelled, voided",
                corrected, "accepted, labelled",
                released, "accepted, labelled",
                forgotten, "accepted, labelled"));
        awaitOrder(corrected, "/shipTo/street1", "2 Side St");
        range.assertStock(3, 1);
        assertThat(shop.post("/orders", draft).expect(200).text("/id")).isEqualTo(forgotten);
        assertThat(List.of(released, forgotten)).allMatch(id -> purchasesFor(id) == 1);
        Site.eventually()
                .until(() -> shop.post("/orders/" + released + "/cancel").status() == 202);
        awaitOrder(released, "/status", "cancelled");
        staff.assertChangesHold("lost");
    }

    @Test
    void after_both_are_restored_what_the_carrier_does_not_settle_waits_for_a_person() throws SQLException {
        List<String> early = labelled(2);
        String collected = early.get(0);
        String open = early.get(1);
        String held = placeOnHold();
        Backup backup = Backup.of(site, Part.ORDER_SERVICE, Part.DELIVERY_SERVICE);
        Map<String, Object> draft = range.draft();
        placeLabelled(draft);
        sandbox()
                .post(
                        "/scans",
                        Map.of(
                                "trackingCode",
                                order(collected).text("/shipment/trackingCode"),
                                "status",
                                "in_transit"));
        awaitOrder(collected, "/status", "shipped");

        backup.restore();

        awaitShipment(open, "/attentionCause", "restored");
        awaitOrder(collected, "/status", "shipped");
        assertThat(shipment(collected).text("/items/0/attentionCause")).isEmpty();
        assertThat(shop.get("/orders/" + held + "/timeline").json().findValuesAsString("event"))
                .contains("restored");
        String sentAgain = shop.post("/orders", draft).expect(201).text("/id");
        awaitShipment(sentAgain, "/attentionCause", "duplicate_reference");
        placeLabelled(range.draft());

        site.delivery().post("/shipments/retry", Map.of("cause", "restored")).expect(200);
        cancel(sentAgain);

        print(open);
        assertThat(purchasesFor(open)).isOne();
        assertThat(purchasesFor(sentAgain)).isZero();
    }

    private String placeLabelled(Map<String, Object> draft) {
        String id = shop.post("/orders", draft).expect(201).text("/id");
        awaitOrder(id, "/shipment/status", "labelled");
        return id;
    }

    private String placeOnHold() {
        Map<String, Object> draft = range.draft();
        draft.put("holdUntil", Instant.now().plusSeconds(3600).toString());
        return shop.post("/orders", draft).expect(201).text("/id");
    }

    private void print(String id) {
        site.delivery()
                .post("/labels", Map.of("ids", List.of(order(id).text("/shipment/id"))))
                .expect(200);
        awaitOrder(id, "/shipments/0/printed", "true");
    }

    private void awaitLabelFile(String id) {
        String path = "/shipments/" + order(id).text("/shipment/id") + "/label";
        Site.eventually().until(() -> site.delivery().get(path).status() == 200);
    }

    private Api sandbox() {
        return new Api(site.installation().url(Part.SANDBOX), "").withoutKey();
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
        return sandbox()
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
