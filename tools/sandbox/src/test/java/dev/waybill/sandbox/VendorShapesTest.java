package dev.waybill.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Units;
import dev.waybill.testkit.SampleData;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Holds the sandbox's replies to the vendors' samples: the same names, and the same types where neither is null. */
class VendorShapesTest extends SandboxFixture {

    @Test
    void shipments_look_like_easyposts() {
        var shipment = aShipment();

        assertShape(shipment.json(), sample("easypost", "shipments-create.json"));
        assertShape(client.buy(shipment).json(), sample("easypost", "shipments-buy.json"));
        assertShape(client.ask(shipment, "refund").json(), sample("easypost", "shipping-refund-refund.json"));
    }

    @Test
    void declarations_conversions_returns_lists_and_scan_forms_look_like_easyposts() {
        var declared = new Parcel().to("GB").declared().boughtBy(client);

        assertShape(declared.json(), sample("easypost", "shipments-buy.json"));
        assertShape(declared.json().path("customs_info"), sample("easypost", "customs-infos-create.json"));
        assertShape(
                client.get("/v2/shipments/" + declared.text("/id") + "/label?file_format=ZPL")
                        .json(),
                sample("easypost", "shipments-label.json"));
        assertShape(
                new Parcel().with("/is_return", true).ratedBy(client).json(),
                sample("easypost", "returns-create.json"));
        assertShape(client.get("/v2/shipments").json(), sample("easypost", "shipments-list.json"));
        assertShape(client.manifest(declared).json(), sample("easypost", "scan-form-create.json"));
    }

    @Test
    void bad_addresses_look_like_easyposts() {
        var request = "{\"address\": {\"street1\": \"000 unknown street\", \"city\": \"Not A City\"}, \"%s\": true}";

        assertShape(
                client.call("POST", "/v2/addresses", request.formatted("verify"))
                        .json(),
                sample("easypost", "addresses-verify-param.json"));
        assertThat(client.call("POST", "/v2/addresses", request.formatted("verify_strict"))
                        .json())
                .isEqualTo(sample("easypost", "addresses-verify-strict-param.json"));
    }

    @Test
    void trackers_and_their_events_look_like_easyposts() {
        var shipment = client.buy(aShipment());

        sandbox.scan(shipment.text("/tracking_code"), "in_transit");

        assertShape(
                client.get("/v2/trackers/" + shipment.text("/tracker/id")).json(),
                sample("easypost", "trackers-retrieve.json"));
        soon().until(() -> callbacks.size() == 1);
        assertShape(Json.MAPPER.readTree(callbacks.get(0).body()), sample("easypost", "event-body.json"));
    }

    @Test
    void messages_look_like_twilios() {
        var messages = sample("twilio", "messages-openapi.json")
                .path("paths")
                .path("/2010-04-01/Accounts/{AccountSid}/Messages.json");

        assertShape(
                client.text("+12025550123", callbackUrl()).json(),
                messages.at("/post/responses/201/content/application~1json/examples/create/value"));
        soon().until(() -> !callbacks.isEmpty());
        assertShape(
                client.get(Client.MESSAGES + ".json").json(),
                messages.at("/get/responses/200/content/application~1json/examples/readFullPage1/value"));
    }

    @Test
    void orders_refunds_and_notes_look_like_woocommerces() {
        var shop = sandbox.wooCommerce("shop");
        var woo = new StoreClient(shop);
        shop.add(NewProduct.of("MUG", "Enamel mug & saucer", "4.00", 340));
        long id = shop.place(NewOrder.of(Units.of("MUG", 3)));
        shop.refund(id, Units.of("MUG", 1));

        assertShape(woo.get("/orders").json(), sample("woocommerce", "orders-after-refund.json"));
        assertShape(woo.get("/orders/" + id + "/refunds").json(), sample("woocommerce", "order-refunds.json"));
        assertShape(
                woo.send("POST", "/orders/" + id + "/notes", Map.of("note", "Hello"))
                        .json(),
                sample("woocommerce", "order-note.json"));
    }

    @Test
    void products_look_like_woocommerces() {
        var shop = sandbox.wooCommerce("shop");
        var woo = new StoreClient(shop);
        shop.add(NewProduct.of("MUG", "Mug", "4.00", 340));
        shop.add(NewProduct.of("", "Shirt", "20.00", 180).variant("M"));

        var products = woo.get("/products").json();
        assertShape(products.get(0), sample("woocommerce", "products.json").get(1));
        assertShape(products.get(1), sample("woocommerce", "products.json").get(2));
        assertShape(
                woo.get("/products/" + products.at("/0/id") + "/variations").json(),
                sample("woocommerce", "product-variations.json"));
        assertShape(
                woo.get("/settings/products/woocommerce_weight_unit").json(),
                sample("woocommerce", "setting-weight-unit.json"));
    }

    @Test
    void webhooks_look_like_woocommerces() {
        var shop = sandbox.wooCommerce("shop");
        shop.add(NewProduct.of("MUG", "Mug", "4.00", 340));
        long id = shop.place(NewOrder.of(Units.of("MUG", 3)));
        shop.webhook(callbackUrl(), "secret");
        soon().until(() -> callbacks.size() == 1);

        shop.pay(id);

        soon().until(() -> callbacks.size() == 2);
        assertShape(Json.MAPPER.readTree(callbacks.get(1).body()), sample("woocommerce", "webhook-order-updated.json"));
        assertThat(sample("woocommerce", "webhook-order-updated.headers.json").propertyNames())
                .allMatch(callbacks.get(1).headers()::containsKey);
    }

    private static JsonNode sample(String vendor, String name) {
        return Json.MAPPER.readTree(SampleData.folder(vendor).resolve(name));
    }

    private static void assertShape(JsonNode actual, JsonNode sample) {
        assertThat(differences("", actual, sample)).isEmpty();
    }

    private static Stream<String> differences(String path, JsonNode actual, JsonNode sample) {
        if (isOptional(path)
                || (!actual.isMissingNode() && !sample.isMissingNode() && (actual.isNull() || sample.isNull()))) {
            return Stream.empty();
        }
        if (actual.getNodeType() != sample.getNodeType()) {
            return Stream.of("%s is %s, not %s".formatted(path, actual.getNodeType(), sample.getNodeType()));
        }
        if (actual.isArray() && !actual.isEmpty() && !sample.isEmpty()) {
            return differences(path + "/0", actual.get(0), sample.get(0));
        }
        return Stream.concat(actual.propertyNames().stream(), sample.propertyNames().stream())
                .distinct()
                .flatMap(name -> differences(path + "/" + name, actual.path(name), sample.path(name)));
    }

    /** What the vendors' own samples have in one place and lack in another, and WordPress's further links. */
    private static boolean isOptional(String path) {
        return path.matches(
                        ".*/(verifications/(zip4|delivery/details)|tracking_details/0/est_delivery_date|subresource_uris/feedback)")
                || path.matches(".*/_links/(up|email_templates|self/0/targetHints)")
                || path.matches("(/shipments/0)?/(to|buyer)_address/verifications/delivery");
    }
}
