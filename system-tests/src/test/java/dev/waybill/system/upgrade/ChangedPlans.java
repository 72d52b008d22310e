package dev.waybill.system.upgrade;

import static dev.waybill.system.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What release 1 could not do, done to its orders. A parcel is written as its sequence, status and units. */
record ChangedPlans(Shop shop) {

    /** It takes the order of one mug that waits for a far day, and so comes after the shop's open work has finished. */
    void editsAndSplitsAnOrderOfRelease1() {
        Reply before = shop.orders().get("/products/MUG").expect(200);
        String shipment = shop.order("later").at("/shipment/id").asString();

        shop.orders().put(shop.pathOf("later") + "/lines", linesOf("MUG", 3)).expect(202);
        shop.orders()
                .post(
                        shop.pathOf("later") + "/split",
                        Map.of("lines", units("MUG", 1), "shipAfter", "2025-01-01T00:00:00Z"))
                .expect(202);
        awaitParcels("later", "1 pending 2", "2 labelled 1");
        deliver("later", 2);

        awaitParcels("later", "1 pending 2", "2 delivered 1");
        JsonNode order = shop.order("later");
        assertThat(order.get("status").asString()).isEqualTo("partly_shipped");
        assertThat(order.at("/shipments/0/id").asString()).isEqualTo(shipment);
        Reply after = shop.orders().get("/products/MUG").expect(200);
        assertThat(after.number("/onHand")).isEqualTo(before.number("/onHand") - 1);
        assertThat(after.number("/reserved")).isEqualTo(before.number("/reserved") + 1);
    }

    void stockIsTheSumOfItsMovements() {
        assertThat(shop.orders().getAll("/products"))
                .filteredOn(product -> product.hasNonNull("onHand"))
                .hasSize(4)
                .allSatisfy(product -> {
                    List<JsonNode> movements = shop.orders()
                            .getAll("/products/" + product.get("sku").asString() + "/movements");
                    assertThat(movements.get(movements.size() - 1).get("kind").asString())
                            .isEqualTo("opening");
                    assertThat(movements.stream()
                                    .mapToLong(movement -> movement.get("delta").asLong())
                                    .sum())
                            .as("%s", product)
                            .isEqualTo(product.get("onHand").asLong());
                });
    }

    /** Places an order of two posters, and splits one off once it is labelled. */
    void placeAndSplit(String reference) {
        shop.place(reference, "POSTER", linesOf("POSTER", 2));
        shop.await("accepted, labelled", reference);
        shop.orders()
                .post(shop.pathOf(reference) + "/split", Map.of("lines", units("POSTER", 1)))
                .expect(202);
    }

    /** Both services must come to agree on them. */
    void awaitParcels(String reference, String... parcels) {
        eventually().untilAsserted(() -> {
            assertThat(shop.order(reference).get("shipments").values())
                    .map(parcel -> describe(parcel, "lines"))
                    .containsExactly(parcels);
            assertThat(atDelivery(reference)).containsExactlyInAnyOrder(parcels);
        });
    }

    List<String> atDelivery(String reference) {
        return shop.delivery().getAll("/shipments?orderId=" + shop.idOf(reference)).stream()
                .map(shipment -> describe(shipment, "items"))
                .toList();
    }

    private void deliver(String reference, int sequence) {
        String shipment = shop.order(reference)
                .get("shipments")
                .get(sequence - 1)
                .get("id")
                .asString();
        shop.delivery()
                .post("/shipments/" + shipment + "/scans", Map.of("status", "delivered"))
                .expect(200);
    }

    /** Release 1 names no sequence. */
    private static String describe(JsonNode parcel, String lines) {
        return "%d %s %d"
                .formatted(
                        parcel.path("sequence").asInt(1),
                        parcel.get("status").asString(),
                        parcel.get(lines)
                                .valueStream()
                                .mapToInt(line -> line.get("quantity").asInt())
                                .sum());
    }

    private static Map<String, Object> linesOf(String sku, int quantity) {
        return Map.of("lines", List.of(Map.of("sku", sku, "quantity", quantity, "unitPrice", "12.50")));
    }

    private static List<Map<String, Object>> units(String sku, int quantity) {
        return List.of(Map.of("sku", sku, "quantity", quantity));
    }
}
