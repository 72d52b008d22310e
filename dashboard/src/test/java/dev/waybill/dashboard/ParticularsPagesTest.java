package dev.waybill.dashboard;

import static dev.waybill.dashboard.BusyOrder.MARKUP;
import static dev.waybill.dashboard.BusyOrder.PATH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.stock.Product;
import dev.waybill.dashboard.services.Versioned;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ParticularsPagesTest extends DashboardAlone {

    private static final JsonMapper JSON = JsonMapper.shared();

    private final ObjectNode order = JSON.valueToTree(BusyOrder.with(BusyOrder.LINES));

    @BeforeEach
    void logIn() throws Exception {
        BusyOrder.playOn(SERVICES);
        visitor.logIn("ada", PASSWORD);
    }

    @Test
    void an_order_shows_what_its_shop_said_as_text() throws Exception {
        order.put("shippingMethod", "Local delivery")
                .put("note", "Gift " + MARKUP)
                .put("instructions", "Ring twice")
                .put("collect", true)
                .put("collectExtra", "4.90");
        order.putObject("metadata").put(MARKUP, "cart 7");
        order.withObject("/shipTo").put("company", "Acme").put("phone", "555-0100");
        order.withObject("/customer").put("phone", "abc").put("smsUpdates", true);
        order.withObject("/lines/0").put("total", "45.00");
        order.withObject("/shipments/2/collect").put("amount", "98.00").put("currency", "USD");
        SERVICES.answer("GET " + PATH, order);

        assertThat(visitor.read(PATH))
                .containsSubsequence(
                        "Cash on delivery",
                        "To collect 98.00 USD",
                        "12.50 45.00",
                        "Also to collect 4.90 USD",
                        "Shipping Local delivery For the packer Gift " + MARKUP + " For the driver Ring twice",
                        MARKUP + " cart 7",
                        "No usable number",
                        "Acme",
                        "555-0100");
        assertThat(visitor.html(PATH)).doesNotContain("<i id=x>");
        assertThat(visitor.read(PATH + "/lines")).contains("45.00 while unchanged");
        assertThat(visitor.html(PATH + "/address")).contains("value=\"Acme\"", "value=\"555-0100\"");
    }

    @Test
    void a_return_offers_its_label_and_only_a_web_address_is_a_tracking_link() throws Exception {
        order.withObject("/shipments/3").put("kind", "return").put("label", true);
        ObjectNode coming = JSON.valueToTree(BusyOrder.LABELLED);
        coming.put("method", "Post")
                .put("service", "Priority")
                .put("trackingUrl", "https://track.example/4")
                .putArray("actions");
        coming.putObject("cost").put("amount", "7.58").put("currency", "USD");
        ObjectNode lost = JSON.<ObjectNode>valueToTree(BusyOrder.LOST).put("trackingUrl", "javascript:alert(1)");
        SERVICES.answer("GET " + PATH, order).answer("GET /shipments", List.of(coming, lost));

        assertThat(visitor.read(PATH))
                .containsSubsequence(
                        "Parcel 4 Expected Return Download return label",
                        "Void the label",
                        "Method Post Postage Priority 7.58 USD");
        assertThat(visitor.html(PATH))
                .contains("href=\"https://track.example/4\"")
                .doesNotContain("javascript:alert");
    }

    @Test
    void the_forms_pass_on_what_was_typed() throws Exception {
        SERVICES.answer("POST /orders", order).answer("POST " + PATH + "/returns", Map.of());

        visitor.submit(
                "/orders",
                "customer.name=Ada&_customer.smsUpdates=on&shipTo.name=Ada&shipTo.company=Acme&lines[0].sku=MUG&lines[0].quantity=3&lines[0].unitPrice=3.33&lines[0].total=10&_express=on&_waitForStock=on&collect=true&collectExtra=4.90&note=Gift&shippingMethod=Van");
        visitor.postJson(
                PATH + "/returns",
                "{\"lines\":[{\"sku\":\"MUG\",\"quantity\":\"1\"}],\"label\":\"true\"}",
                "X-CSRF-TOKEN",
                visitor.token(),
                "HX-Request",
                "true");

        assertThat(SERVICES.changes().get(0))
                .contains(
                        "'company':'Acme'",
                        "'total':'10'",
                        "'collect':true",
                        "'collectExtra':'4.90'",
                        "'note':'Gift'",
                        "'shippingMethod':'Van'");
        assertThat(SERVICES.changes().get(1)).endsWith("'label':true}");
    }

    @Test
    void an_address_form_that_is_stale_changes_nothing() throws Exception {
        SERVICES.answer("PUT " + PATH + "/ship-to", new Problem("", 412, "changed_meanwhile", "Changed.", List.of()));

        var reply =
                visitor.submit(PATH + "/address", "name=Ada&street1=2+Main+St&country=US", "If-Match", "\"earlier\"");

        assertThat(reply.headers().firstValue("HX-Trigger")).contains("waybill:stale");
        assertThat(SERVICES.changes()).singleElement().asString().contains("/ship-to if 'earlier'");
    }

    @Test
    void a_product_is_saved_with_its_codes_and_the_version_that_was_shown() throws Exception {
        var pot = new Product("POT", "Teapot", 900, 9L, 0, 9L, 0, 0, 0, "6912.00", "PT", "4006381333931");
        SERVICES.answer("GET /products/POT", new Versioned<>(pot, "\"a-9\""))
                .answer("GET /products/POT/movements", new Page<>(List.of(), null))
                .answer("PUT /products/POT", pot);
        assertThat(visitor.read("/products/edit?sku=POT")).contains("barcode 4006381333931", "made in PT");
        assertThat(visitor.html("/products/new")).contains("name=\"hsCode\"");

        visitor.submit(
                "/products/details?sku=POT", "name=Pot&weightGrams=900&hsCode=6912.00&barcode=", "If-Match", "\"a-9\"");

        assertThat(SERVICES.changes())
                .singleElement()
                .asString()
                .contains("a-9", "'hsCode':'6912.00'", "'barcode':null");
    }
}
