package dev.waybill.system.upgrade;

import static dev.waybill.system.Site.eventually;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Fills an empty home of release 1 through its own API, and stops it in the middle of a day: with orders and shipments
 * in every state, and work waiting wherever work can wait. {@link UpgradedShop} says what must become of it.
 */
final class InventedShop implements AutoCloseable {

    /** The product of the orders whose messages are under way. */
    static final String MOVING = "TEA";

    static final String KEY = "first-try";
    static final String TEXTED = "+12025550123";
    static final String TO_BE_TEXTED = "+12025550124";
    static final String OPTED_OUT = "+12025550125";
    static final int STOCK = 100;

    private static final String FAR_AHEAD = "2099-01-01T00:00:00Z";

    private final LaunchedHome home;
    private final Neighbours neighbours;
    private Shop shop;
    private Connection blockade;

    InventedShop(LaunchedHome home, Neighbours neighbours) {
        this.home = home;
        this.neighbours = neighbours;
    }

    /** The transport then stands still until this is closed. */
    Answers fill(String optionsOfUp) throws SQLException {
        home.configure(neighbours.settings("own-fleet"));
        home.sh("./waybill up --detach " + optionsOfUp);
        shop = home.shop();
        catalogue();
        Reply webhook = shop.orders()
                .post(
                        "/webhooks",
                        Map.of("url", neighbours.webhookUrl(), "events", List.of("order.delivered", "order.cancelled")))
                .expect(201);
        parcelsByVan();
        home.configure(neighbours.settings("easypost"));
        home.sh("./waybill stop delivery-service && ./waybill start delivery-service");
        JsonNode keyedReply = shop.orders()
                .withHeader("Idempotency-Key", KEY)
                .post("/orders", Shop.draft("labelled", "MUG"))
                .expect(201)
                .json();
        parcelsByPost();
        sale();
        jobs();
        parkedMessages();
        waitingTextsAndWebhooks(webhook.text("/id"));
        waitingShipments();
        imports();
        waitingMessages();
        return Answers.of(shop, keyedReply, webhook.text("/secret"));
    }

    private void catalogue() {
        for (String sku : List.of("MUG", MOVING, "TEAPOT")) {
            product(sku, Map.of("name", "Café " + sku, "weightGrams", 350, "onHand", STOCK));
        }
        for (String untracked : List.of("POSTER", "LAMP")) {
            product(untracked, Map.of("name", untracked, "weightGrams", 100));
        }
        shop.orders()
                .post("/products/MUG/adjustments", Map.of("delta", -10, "reason", "Broken"))
                .expect(200);
    }

    private void parcelsByVan() {
        shop.place("van-labelled", "POSTER");
        shop.place("van-delivered", "MUG");
        shop.place("van-counted-later", "LAMP");
        shop.await("accepted, labelled", "van-labelled", "van-delivered", "van-counted-later");
        // Release 1 does not take the open order out of this count.
        product("LAMP", Map.of("name", "LAMP", "weightGrams", 100, "onHand", STOCK));
        shop.scan("van-delivered", "delivered");
        shop.await("delivered, delivered", "van-delivered");
    }

    private void parcelsByPost() {
        shop.orders()
                .put("/sms/templates/delivered", Map.of("text", "{reference} is at your door."))
                .expect(200);
        shop.place("held", "MUG", Map.of("holdUntil", FAR_AHEAD));
        shop.place("cancelled-on-hold", "MUG", Map.of("holdUntil", FAR_AHEAD));
        shop.place("later", "MUG", Map.of("shipAfter", FAR_AHEAD));
        shop.place("bad-address", "MUG", Map.of("shipTo", Shop.address("1 Unknown Street")));
        shop.place("texted", "MUG", texted("texted", TEXTED));
        shop.place("to-be-texted", "MUG", texted("to-be-texted", "(202) 555-0124"));
        shop.place("corrected", "MUG", Map.of("express", true));
        String[] scanned = {"in_transit", "out_for_delivery", "returning", "returned", "lost"};
        Stream.concat(Stream.of(scanned), Stream.of("cancelled", "erased", "voiding"))
                .forEach(reference -> shop.place(reference, "MUG"));
        shop.await("accepted, labelled", "labelled", "texted", "corrected", "cancelled", "erased", "voiding");
        shop.await("accepted, labelled", scanned);

        Stream.of(scanned).forEach(status -> shop.scan(status, "in_transit"));
        Stream.of(scanned).skip(1).forEach(status -> shop.scan(status, status));
        shop.scan("texted", "delivered");
        shop.scan("erased", "delivered");
        cancel("cancelled");
        cancel("cancelled-on-hold");
        JsonNode firstCode = shop.order("corrected").at("/shipment/trackingCode");
        shop.orders()
                .put(shop.pathOf("corrected") + "/ship-to", Shop.address("2 Mill Lane"))
                .expect(200);
        eventually().until(() -> shop.order("corrected").at("/shipment/trackingCode"), it -> !it.equals(firstCode));

        shop.await("accepted, labelled", "corrected", "to-be-texted");
        shop.await("cancelled, voided", "cancelled");
        shop.await("delivered, delivered", "texted", "erased");
        shop.await("returned, returned", "returned");
        Stream.of("in_transit", "out_for_delivery", "returning", "lost")
                .forEach(status -> shop.await("shipped, " + status, status));
        eventually().until(() -> shop.order("bad-address").path("shipment").hasNonNull("attention"));
        shop.orders().post("/erasures", Map.of("email", "erased@example.com")).expect(200);
    }

    private void sale() {
        String sale = "/sales/"
                + shop.orders()
                        .post("/sales", """
                                {"sku": "TEAPOT", "quantity": 3, "unitPrice": "9.50", "currency": "USD",
                                 "perBuyerLimit": 1, "startsAt": "2025-01-01T00:00:00Z", "endsAt": "%s"}
                                """.formatted(FAR_AHEAD))
                        .expect(201)
                        .text("/id");
        for (String buyer : List.of("first", "second")) {
            shop.enter(sale, buyer).expect(202);
            String order = eventually()
                    .until(() -> shop.orders().get(sale + "/entries/" + buyer).text("/orderId"), id -> !id.isEmpty());
            eventually()
                    .until(() -> shop.orders().get("/orders/" + order).text("/shipment/status"), "labelled"::equals);
        }
    }

    /** In the shop's own queue: one that has failed, one that waits and one that is delayed. */
    private void jobs() {
        Api delivery = shop.delivery();
        delivery.post("/queues/invoices/jobs", """
                        {"jobs": [{"payload": {"invoice": 1}}, {"payload": {"invoice": 2, "sum": 12.50}, "dedupeKey": "two"},
                                  {"payload": {"invoice": 3}, "runAt": "%s"}]}
                        """.formatted(FAR_AHEAD)).expect(201);
        Reply taken = delivery.post("/queues/invoices/next", Map.of("waitMs", 10_000));
        delivery.post("/queues/invoices/fail", """
                        {"token": "%s", "ids": [%s], "error": "No paper", "permanent": true}
                        """.formatted(taken.text("/token"), taken.text("/jobs/0/id")))
                .expect(200);
    }

    /** Sound messages, which each service's database refuses for a while. */
    private void parkedMessages() throws SQLException {
        shop.place("news-parked", "MUG");
        shop.await("accepted, labelled", "news-parked");
        refusing("orders", "orders", "reference <> 'news-parked' or status = 'accepted'", () -> {
            shop.scan("news-parked", "in_transit");
            eventually().until(() -> !shop.orders().getAll("/messages/parked").isEmpty());
        });
        refusing("delivery", "shipments", "consignment::text not like '%order-parked%'", () -> {
            shop.place("order-parked", "MUG");
            eventually().until(() -> !shop.delivery().getAll("/messages/parked").isEmpty());
        });
    }

    private void waitingTextsAndWebhooks(String webhook) {
        Api orders = shop.orders();
        Stream.of(
                        "/sms/messages?status=queued",
                        "/sms/messages?status=sending",
                        "/webhooks/" + webhook + "/deliveries?status=pending")
                .forEach(list -> eventually().until(() -> orders.getAll(list).isEmpty()));
        Shop.pause(orders, true, "waybill.sms", "waybill.webhooks." + webhook);
        shop.place("opted-out", "MUG", texted("opted-out", OPTED_OUT));
        orders.put("/sms/opt-outs/" + Api.encode(OPTED_OUT), "").expect(204);
        shop.scan("to-be-texted", "delivered");
        shop.await("delivered, delivered", "to-be-texted");
        shop.await("accepted, labelled", "opted-out");
        String campaign = "/sms/campaigns/"
                + orders.post(
                                "/sms/campaigns",
                                Map.of("name", "Recall", "text", "Recall: {reference}", "filter", Map.of()))
                        .expect(201)
                        .text("/id");
        eventually().until(() -> orders.get(campaign).text("/status"), "sending"::equals);
        Shop.pause(orders, true, "waybill.campaigns");
    }

    private void waitingShipments() {
        Stream.of("parcel-news-in-outbox", "cancel-in-outbox").forEach(reference -> shop.place(reference, MOVING));
        shop.await("accepted, labelled", "parcel-news-in-outbox", "cancel-in-outbox");
        Shop.pause(shop.orders(), true, "waybill.holds");
        Shop.pause(
                shop.delivery(), true, "waybill.labels", "waybill.refunds", "waybill.tracking", "waybill.ship-after");
        shop.place(
                "hold-runs-out",
                "MUG",
                Map.of("holdUntil", Instant.now().plusSeconds(10).toString()));
        shop.place(
                "due", "MUG", Map.of("shipAfter", Instant.now().plusSeconds(10).toString()));
        shop.place("booking", "MUG");
        cancel("voiding");
        shop.await("accepted, pending", "due", "later");
        shop.await("accepted, booking", "booking");
        shop.await("cancel_pending, voiding", "voiding");
    }

    /** One that has ended, one whose rows are read, and one that is only uploaded. */
    private void imports() throws SQLException {
        String ended = upload("file-refused,Zoë Example,1 Main St,Portland,ME,04101,US,USD,UNKNOWN,1,12.50");
        eventually().until(() -> shop.orders().get(ended).text("/status"), "done"::equals);
        refusing("orders", "imports", "items_done = 0", () -> {
            String read = upload("""
                    file-read,Zoë Example,1 Main St,Portland,ME,04101,US,USD,MUG,1,12.50
                    file-read,,,,,,,,POSTER,2,3.00""");
            eventually().until(() -> shop.orders().get(read).text("/phase"), "importing"::equals);
            Shop.pause(shop.orders(), true, "waybill.imports");
            eventually()
                    .until(() -> shop.orders()
                            .getAll("/queues/waybill.imports/jobs?status=running")
                            .isEmpty());
        });
        upload("file-uploaded,Zoë Example,1 Main St,Portland,ME,04101,US,USD,MUG,1,12.50");
    }

    private void waitingMessages() throws SQLException {
        home.sh("./waybill stop delivery-service");
        shop.place("in-transport", MOVING);
        eventually().until(() -> shop.orders().get("/stats/messaging").number("/outbox/depth") == 0);
        if (home.usesRabbitMq()) {
            home.sh("./waybill stop rabbitmq");
        } else {
            blockade = home.connect("queue");
            blockade.setAutoCommit(false);
            blockade.createStatement().execute("lock table queue_table.messages in exclusive mode");
        }
        shop.place("in-outbox", MOVING);
        cancel("cancel-in-outbox");
        home.sh("./waybill start delivery-service");
        shop.scan("parcel-news-in-outbox", "in_transit");
    }

    private void refusing(String database, String table, String unless, Runnable meanwhile) throws SQLException {
        home.sql(database, "alter table %s add constraint for_a_while check (%s) not valid".formatted(table, unless));
        meanwhile.run();
        home.sql(database, "alter table %s drop constraint for_a_while".formatted(table));
    }

    private String upload(String rows) {
        String header = "reference,name,street1,city,region,postcode,country,currency,sku,quantity,unit_price\n";
        return "/imports/"
                + shop.orders()
                        .withHeader("Content-Type", "text/csv")
                        .post("/imports?fileName=orders.csv", header + rows + "\n")
                        .expect(202)
                        .text("/id");
    }

    private void product(String sku, Map<String, Object> fields) {
        shop.orders().put("/products/" + sku, fields).expect(200);
    }

    private void cancel(String reference) {
        shop.orders().post(shop.pathOf(reference) + "/cancel").expect(202);
    }

    private static Map<String, Object> texted(String reference, String phone) {
        return Map.of(
                "customer",
                Map.of("name", "Zoë Example", "email", reference + "@example.com", "phone", phone, "smsUpdates", true));
    }

    @Override
    public void close() throws SQLException {
        if (blockade != null) {
            blockade.close();
        }
    }
}
