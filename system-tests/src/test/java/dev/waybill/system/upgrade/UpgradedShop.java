package dev.waybill.system.upgrade;

import static dev.waybill.system.Site.eventually;
import static dev.waybill.system.upgrade.InventedShop.MOVING;
import static dev.waybill.system.upgrade.InventedShop.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.sandbox.control.Ledger;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What must become of the {@link InventedShop} under a later release. */
record UpgradedShop(Shop shop, Neighbours neighbours, Answers before) {

    /** Changes nothing, and comes first. */
    void isWhole() {
        shop.await("shipped, in_transit", "news-parked");
        isWhole(before.afterAskingAboutOpenParcels(shop.pathOf("news-parked")));
    }

    /** As {@link #isWhole()}, while the order service is still release 1. */
    void isWholeWithItsOldOrderService() {
        isWhole(before);
    }

    private void isWhole(Answers expected) {
        expected.assertStillGivenBy(shop);
        String byVan = shop.order("van-labelled").at("/shipment/id").asString();
        assertThat(shop.delivery().get("/shipments/" + byVan + "/label").body()).startsWith("%PDF");

        Map<String, Object> repeat = Shop.draft("labelled", "MUG");
        Reply byKey =
                shop.orders().withHeader("Idempotency-Key", InventedShop.KEY).post("/orders", repeat);
        assertThat(Answers.differences(before.keyedReply(), byKey.expect(201).json()))
                .isEmpty();
        assertThat(shop.orders().post("/orders", repeat).expect(200).at("/id"))
                .isEqualTo(before.keyedReply().get("id"));
    }

    void givesItsOpenParcelsAPage() {
        JsonNode parcel = eventually()
                .until(() -> shop.order("van-labelled").at("/shipments/0"), known -> known.hasNonNull("trackingUrl"));
        String link = parcel.get("trackingUrl").asString();
        Reply page = shop.delivery().get("/tracking" + link.substring(link.lastIndexOf('/')));
        assertThat(page.expect(200).at("/trackingCode")).isEqualTo(parcel.get("trackingCode"));
    }

    void resumesItsQueues() {
        shop.orders()
                .put("/webhooks/" + before.only("/webhooks"), Map.of("url", neighbours.webhookUrl()))
                .expect(200);
        for (Api service : List.of(shop.orders(), shop.delivery())) {
            service.getAll("/queues").stream()
                    .filter(queue -> queue.get("paused").asBoolean())
                    .forEach(queue ->
                            Shop.pause(service, false, queue.get("name").asString()));
        }
    }

    void finishesItsOpenWork() {
        resumesItsQueues();
        for (Api service : List.of(shop.orders(), shop.delivery())) {
            assertThat(service.getAll("/messages/parked"))
                    .singleElement()
                    .satisfies(parked -> assertThat(service.post("/messages/parked/%s/replay"
                                            .formatted(parked.get("id").asString()))
                                    .status())
                            .isLessThan(300));
        }
        shop.orders().post(shop.pathOf("held") + "/release").expect(202);
        shop.orders()
                .put(shop.pathOf("bad-address") + "/ship-to", Shop.address("2 Mill Lane"))
                .expect(200);

        shop.await("accepted, labelled", "in-transport", "in-outbox", "order-parked", "booking", "due");
        shop.await("accepted, labelled", "held", "bad-address", "file-read", "file-uploaded");
        shop.await("shipped, in_transit", "parcel-news-in-outbox", "news-parked");
        shop.await("cancelled, voided", "cancel-in-outbox", "voiding");
        shop.await("cancelled, none", "hold-runs-out");
        shop.await("accepted, pending", "later");
        assertThat(shop.order("file-read").get("lines")).hasSize(2);

        saleSellsItsLastUnit();
        textsAndWebhooksGoOutOnce();
        jobsAreWorked();
        parcelsArriveAndStockFollows();
        nothingIsLeftOver();
    }

    /** Release 1 reserved nothing for an untracked product, and so let a first count leave out an open order. */
    void countsOpenOrdersAgainstStock() {
        assertThat(shop.orders().get("/products/POSTER").number("/reserved")).isOne();
        assertStock("LAMP", STOCK, 1);
        shop.scan("van-counted-later", "delivered");
        shop.await("delivered, delivered", "van-counted-later");
        assertStock("LAMP", STOCK - 1, 0);
    }

    void erasesACustomerOfRelease1() {
        String order = shop.idOf("to-be-texted");
        Reply erased = shop.orders().post("/erasures", Map.of("phone", InventedShop.TO_BE_TEXTED));
        assertThat(erased.expect(200).at("/orderIds").values())
                .extracting(JsonNode::asString)
                .containsExactly(order);
        eventually()
                .untilAsserted(() -> assertThat(shop.delivery()
                                .get("/shipments?orderId=" + order)
                                .body())
                        .contains("Erased")
                        .doesNotContain("Zoë"));
    }

    /** Comes after the open work has finished. */
    void changesAPlanAndAccountsForItsStock() {
        var plans = new ChangedPlans(shop);
        plans.editsAndSplitsAnOrderOfRelease1();
        plans.stockIsTheSumOfItsMovements();
    }

    void delivers(String reference) {
        shop.await("accepted, labelled", reference);
        shop.scan(reference, "delivered");
        shop.await("delivered, delivered", reference);
    }

    private void saleSellsItsLastUnit() {
        String sale = "/sales/" + before.only("/sales");
        Reply again = eventually().until(() -> shop.enter(sale, "second"), reply -> !reply.asksForARepeat());
        assertThat(again.expect(202).number("/position")).isEqualTo(2);
        assertThat(shop.enter(sale, "third").expect(202).number("/position")).isEqualTo(3);
        shop.enter(sale, "fourth").expect(409, "sold_out");
        eventually().until(() -> shop.orders().get(sale).number("/ordered") == 3);
    }

    private void textsAndWebhooksGoOutOnce() {
        eventually().untilAsserted(() -> {
            assertThat(shop.orders().get("/sms/campaigns").text("/items/0/status"))
                    .isEqualTo("done");
            assertThat(textsTo(InventedShop.TEXTED)).containsOnlyOnce("texted is at your door.", "Recall: texted");
            assertThat(textsTo(InventedShop.TO_BE_TEXTED))
                    .containsOnlyOnce("to-be-texted is at your door.", "Recall: to-be-texted");
            assertThat(neighbours.eventsSignedWith(before.webhookSecret()))
                    .contains("order.delivered to-be-texted", "order.cancelled voiding")
                    .doesNotContain("order.delivered texted");
        });
        assertThat(textsTo(InventedShop.OPTED_OUT)).isEmpty();
    }

    private void jobsAreWorked() {
        Api delivery = shop.delivery();
        delivery.post("/queues/invoices/jobs/retry", Map.of("all", true)).expect(200);
        Reply invoices = delivery.post("/queues/invoices/next", Map.of("max", 10, "waitMs", 10_000));
        assertThat(invoices.at("/jobs").findValuesAsString("invoice")).containsExactlyInAnyOrder("1", "2");
        assertThat(invoices.body()).contains("12.50");

        JsonNode pick =
                delivery.post("/queues/pick/next", Map.of("max", 100)).at("/jobs").findValues("payload").stream()
                        .filter(job -> job.path("reference").asString("").equals("labelled"))
                        .findFirst()
                        .orElseThrow();
        delivery.get(pick.get("label").asString().substring("/api/v1".length())).expect(200);
    }

    private void parcelsArriveAndStockFollows() {
        List<String> onTheirWay = List.of("labelled", "in_transit", "out_for_delivery");
        eventually().untilAsserted(() -> {
            onTheirWay.stream()
                    .flatMap(status -> shop.delivery().getAll("/shipments?status=" + status).stream())
                    .forEach(shipment -> shop.delivery()
                            .post(
                                    "/shipments/" + shipment.get("id").asString() + "/scans",
                                    Map.of("status", "delivered"))
                            .expect(200));
            assertThat(shop.orders().getAll("/orders"))
                    .filteredOn(order -> !List.of("delivered", "returned", "cancelled")
                            .contains(order.get("status").asString()))
                    .extracting(order -> order.path("reference").asString(""))
                    .containsExactlyInAnyOrder("later", "lost", "returning");
        });
        shop.scan("returning", "returned");
        shop.await("returned, returned", "returning");

        // Ten were broken, one is lost, and one waits for its day.
        assertStock("MUG", STOCK - 10 - 1 - deliveredUnitsOf("MUG"), 1);
        assertStock(MOVING, STOCK - 3, 0);
        assertStock("TEAPOT", STOCK - 3, 0);
    }

    private void nothingIsLeftOver() {
        for (Api service : List.of(shop.orders(), shop.delivery())) {
            assertThat(service.getAll("/messages/parked")).isEmpty();
            assertThat(service.get("/failed-jobs/causes").expect(200).items()).isEmpty();
        }
        assertThat(shop.delivery().getAll("/shipments"))
                .extracting(shipment -> shipment.get("orderId"))
                .doesNotHaveDuplicates();
        assertThat(neighbours.ledger().purchases())
                .filteredOn(purchase -> !purchase.refunded())
                .extracting(Ledger.Purchase::orderId)
                .doesNotHaveDuplicates()
                .contains(shop.idOf("labelled"), shop.idOf("booking"))
                .doesNotContain(shop.idOf("voiding"), shop.idOf("cancel-in-outbox"));
    }

    private long deliveredUnitsOf(String sku) {
        return shop.orders().getAll("/orders?status=delivered").stream()
                .flatMap(order -> order.get("lines").valueStream())
                .filter(line -> line.get("sku").asString().equals(sku))
                .mapToLong(line -> line.get("quantity").asLong())
                .sum();
    }

    private void assertStock(String sku, long onHand, long reserved) {
        Reply product = shop.orders().get("/products/" + sku).expect(200);
        assertThat(product.number("/onHand")).as("%s on hand", sku).isEqualTo(onHand);
        assertThat(product.number("/reserved")).as("%s reserved", sku).isEqualTo(reserved);
    }

    private List<String> textsTo(String number) {
        return neighbours.ledger().messagesTo(number).stream()
                .map(Ledger.Message::body)
                .toList();
    }
}
