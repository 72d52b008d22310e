package dev.waybill.system.dashboard;

import static dev.waybill.system.dashboard.Inspection.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import java.net.URI;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Every page with something on it, and with markup in every text that comes from outside. */
class PagesTest extends AtTheDashboard {

    private static final String SKU = "A/" + MARKUP;
    private static final Map<String, Object> CUSTOMER =
            Map.of("name", MARKUP, "email", "mark@example.com", "phone", "+12025550123", "smsUpdates", true);

    private record Stop(String name, String path, String expected) {}

    @Test
    void users_text_stays_text_every_page_is_accessible_and_a_viewer_is_offered_no_change() throws SQLException {
        List<Stop> stops = new ArrayList<>(ordersAndParcels());
        stops.addAll(theRest());
        var inspection = new Inspection(ada, "busy");

        writeACampaign(inspection);
        stops.add(new Stop("campaign", URI.create(ada.page().url()).getPath(), MARKUP));
        stops.forEach(stop -> inspection.visit(stop.name(), stop.path(), stop.expected()));
        inspection.visit("place", "/orders/new", "Place an order");
        inspection.visit("new-product", "/products/new", "Add a product");
        inspection.visit("new-sale", "/sales/new", "Set up a sale");
        inspection.visit("new-webhook", "/webhooks/new", "Add an endpoint");
        ada.open("/scan");
        ada.field("Tracking code").fill(MARKUP);
        ada.press("Record");
        ada.sees("Not recorded");
        inspection.look("scan");
        inspection.assertFlawless();

        try (Operator vic = loggedInAs("viewer")) {
            for (Stop stop : stops) {
                vic.open(stop.path());
                assertThat(vic.main()
                                .locator("button[hx-post], form:is([hx-post], [method=post]) button")
                                .count())
                        .as(stop.name())
                        .isZero();
            }
        }
    }

    private List<Stop> ordersAndParcels() throws SQLException {
        Api orders = site.orders();
        orders.put("/products/" + Api.encode(SKU), Map.of("name", MARKUP, "weightGrams", 100, "onHand", 50))
                .expect(200);
        String labelled = place(MARKUP);
        String failed = place("second " + MARKUP);
        String misaddressed =
                placeTo("9 Unknown Street " + MARKUP, site.newRange().draft());
        awaitField(labelled, "/shipment/trackingCode");
        String code = awaitField(failed, "/shipment/trackingCode");
        // Dated back, because the carrier's times are whole seconds and its failure must be the later scan.
        var scan = Map.of(
                "status",
                "in_transit",
                "note",
                MARKUP,
                "at",
                Instant.now().minusSeconds(1).toString());
        site.delivery()
                .post("/shipments/" + awaitField(failed, "/shipment/id") + "/scans", scan)
                .expect(200);
        new Api(site.installation().url(Part.SANDBOX), "none")
                .post("/scans", Map.of("trackingCode", code, "status", "failure"))
                .expect(200);
        awaitField(failed, "/shipment/attention");
        awaitField(misaddressed, "/shipment/attention");
        // The sandbox has no error with markup in it.
        sql(
                Part.DELIVERY_SERVICE,
                "update shipments set attention = $$Carrier: %s$$ where order_id = '%s'".formatted(MARKUP, failed));
        return List.of(
                new Stop("overview", "/", MARKUP),
                new Stop("attention", "/attention", "9 Unknown Street " + MARKUP),
                new Stop("orders", "/orders", MARKUP),
                new Stop("search", "/orders?q=" + Api.encode(MARKUP), "second " + MARKUP),
                new Stop("order", "/orders/" + failed, "Needs attention. Carrier: " + MARKUP),
                new Stop("address", "/orders/" + misaddressed + "/address", "Correct the address"),
                new Stop("edit", "/orders/" + labelled + "/lines", "Save the items"),
                new Stop(
                        "replace",
                        "/orders/" + failed + "/replace?shipment=" + awaitField(failed, "/shipment/id"),
                        MARKUP),
                new Stop("labels", "/labels", MARKUP),
                new Stop("products", "/products", SKU),
                new Stop("product", "/products/edit?sku=" + Api.encode(SKU), SKU),
                new Stop("audit", "/audit", SKU));
    }

    private List<Stop> theRest() {
        Api orders = site.orders();
        long job = failJobs("thumbnails", 3, Map.of("title", MARKUP), "No such image " + MARKUP)
                .get(0);
        var terms = new HashMap<String, Object>(Map.of("sku", SKU, "quantity", 4, "perBuyerLimit", 1));
        terms.putAll(Map.of("unitPrice", "5.00", "currency", "USD"));
        terms.putAll(Map.of("startsAt", "2020-01-01T00:00:00Z", "endsAt", "2099-01-01T00:00:00Z"));
        String sale = "/sales/" + orders.post("/sales", terms).expect(201).text("/id");
        enterSale(sale, MARKUP);
        String csv = "sku,name,weight_grams,on_hand,<i id=x>\nCUP,Cup,200,0,\nBAD,Bad,<i id=x>,1,\n";
        String run = orders.withHeader("Content-Type", "text/csv")
                .post("/imports?fileName=" + Api.encode(MARKUP), csv)
                .expect(202)
                .text("/id");
        String url = site.installation().url(Part.SANDBOX) + "/nothing-here";
        String hook = "/webhooks/"
                + orders.post("/webhooks", Map.of("url", url, "description", MARKUP, "events", List.of("order.lost")))
                        .expect(201)
                        .text("/id");
        String delivery =
                hook + "/deliveries/" + orders.post(hook + "/test").expect(202).text("/id");
        orders.put("/sms/opt-outs/" + Api.encode("+12025550166"), "").expect(204);
        Site.eventually()
                .atMost(Operator.PATIENCE)
                .until(() -> orders.get("/imports/" + run).text("/status").equals("done")
                        && orders.get(delivery).number("/attempts") > 0);
        return List.of(
                new Stop("queues", "/queues", "thumbnails"),
                new Stop("queue", "/queues/orders/thumbnails", "No such image " + MARKUP),
                new Stop("job", "/queues/orders/thumbnails/jobs/" + job, "<i id=x>"),
                new Stop("sales", "/sales", SKU),
                new Stop("sale", sale, "Winners1"),
                new Stop("imports", "/imports", MARKUP),
                new Stop("import", "/imports/" + run, "Rejected1"),
                new Stop("webhooks", "/webhooks", MARKUP),
                new Stop("webhook", hook, "All deliveries"),
                new Stop("webhook-delivery", delivery, "Status 40"),
                new Stop("campaigns", "/sms", MARKUP),
                new Stop("messages", "/sms/messages", MARKUP),
                new Stop("templates", "/sms/templates", "Out for delivery"),
                new Stop("opt-outs", "/sms/opt-outs", "+12025550166"));
    }

    private void writeACampaign(Inspection inspection) {
        ada.open("/sms/campaigns/new");
        ada.fill("Name", MARKUP, "Text", "Sorry {name}, your parcel is a day late.", "Holding the SKU", SKU);
        ada.press("Preview");
        ada.sees("Sorry " + MARKUP);
        inspection.look("new-campaign");
        ada.press("Send to 1 customer");
        ada.confirm("Send this text to 1 customer?");
        ada.isTold("The campaign has started.");
        ada.sees("Sorry " + MARKUP);
    }

    private String place(String reference) {
        var lines = List.of(Map.of("sku", SKU, "quantity", 2, "unitPrice", "12.50"));
        var order = new HashMap<String, Object>(Map.of("reference", reference, "lines", lines, "currency", "USD"));
        order.putAll(Map.of("customer", CUSTOMER, "shipTo", address(MARKUP, MARKUP), "express", true));
        return site.orders().post("/orders", order).expect(201).text("/id");
    }
}
