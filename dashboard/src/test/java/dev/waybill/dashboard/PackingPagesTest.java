package dev.waybill.dashboard;

import static dev.waybill.dashboard.BusyOrder.LABELLED;
import static dev.waybill.dashboard.BusyOrder.MARKUP;
import static dev.waybill.dashboard.BusyOrder.START;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipping.CustomsView;
import dev.waybill.contracts.shipping.MethodMapped;
import dev.waybill.contracts.shipping.RateView;
import dev.waybill.contracts.shipping.UnknownMethod;
import dev.waybill.dashboard.services.Versioned;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class PackingPagesTest extends DashboardAlone {

    private static final String API = BusyOrder.path(LABELLED);
    private static final String PAGE = "/packing/" + LABELLED.id();
    private static final Money DEAR = new Money("31.40", "USD");

    @BeforeEach
    void logIn() throws Exception {
        SERVICES.answer("GET /shipping-methods", List.of(ShippingPagesTest.POST))
                .answer("GET /boxes", List.of(ShippingPagesTest.SMALL));
        visitor.logIn("ada", PASSWORD);
    }

    @Test
    void a_parcel_is_listed_with_its_note_and_packed_with_the_rate_that_was_shown() throws Exception {
        ObjectNode parcel = play("packing", null, "pack", "choose_rate", "change_method");
        parcel.put("note", MARKUP).put("method", "Post");
        SERVICES.answer("GET " + API + "/rates", List.of(new RateView("USPS", "Express", DEAR, 1, true, true)))
                .answer(
                        "POST " + API + "/pack",
                        parcel.deepCopy()
                                .put("packedAt", START.toString())
                                .put("weightGrams", 540)
                                .put("box", "Small"));

        assertThat(visitor.read("/packing")).contains("1042, parcel 4", "Note: " + MARKUP);
        assertThat(visitor.read(PAGE)).contains("waits to be packed", "Small, 20 × 15 × 7.5 cm", "should weigh 800 g");
        assertThat(visitor.read(PAGE + "/rates")).contains("USPS Express 1 day", "Over the highest price 31.40 USD");
        assertThat(visitor.html(PAGE + "/rates"))
                .as("a price that a person must agree to")
                .doesNotContain("checked");
        String rate = URLEncoder.encode(attribute("value", visitor.html(PAGE + "/rates")), UTF_8);
        visitor.submit(PAGE, "box=Small&weightGrams=540&rate=" + rate, "If-Match", versionOn(PAGE));

        assertThat(SERVICES.changes())
                .containsExactly("POST " + API + "/pack {'box':'Small','weightGrams':540,'rate':{'carrier':'USPS',"
                        + "'service':'Express','price':{'amount':'31.40','currency':'USD'}}}");
        assertThat(visitor.read(PAGE)).contains("Packed: 540 g in Small.");
    }

    @Test
    void a_weight_is_refused_for_contents_that_have_changed_since_they_were_shown() throws Exception {
        ObjectNode parcel = play("packing", null, "pack");
        String drawn = versionOn(PAGE);
        ((ObjectNode) parcel.at("/items/0")).put("quantity", 2);

        var reply = visitor.submit(PAGE, "weightGrams=540", "If-Match", drawn);

        assertThat(reply.headers().firstValue("HX-Trigger")).hasValue("waybill:stale");
        assertThat(SERVICES.changes()).isEmpty();
    }

    @Test
    void a_label_is_shown_as_under_way_then_as_not_known_and_then_as_it_ended() throws Exception {
        String outcome = PAGE + "/outcome";
        play("booking", null);
        assertThat(visitor.html(outcome)).contains("The label is being made.", "every 1s");

        SERVICES.forget();
        assertThat(visitor.html(outcome)).contains("It is not known whether there is a label.", "every 1s");

        play("labelled", null, "print").put("test", true).put("customs", true).putPOJO("cost", DEAR);
        assertThat(visitor.html(outcome))
                .contains("The label is ready.", "31.40 USD", "Test label", "zpl=true", "Customs papers")
                .doesNotContain("every 1s");
        assertThat(visitor.read("/labels")).contains("Test label", "Label ZPL Customs papers");
    }

    @Test
    void a_price_over_the_highest_ends_the_wait_and_is_agreed_to_as_it_was_shown() throws Exception {
        ObjectNode parcel = play("booking", Cause.TOO_EXPENSIVE, "accept_price", "choose_rate");
        SERVICES.answer("POST " + API + "/accept-price", parcel.putPOJO("quote", DEAR));

        String outcome = visitor.html(PAGE + "/outcome");
        visitor.submit(attribute("hx-post", outcome), "");

        assertThat(outcome)
                .contains("Agree to 31.40 USD", "Choose another rate")
                .doesNotContain("every 1s");
        assertThat(SERVICES.changes())
                .containsExactly("POST " + API + "/accept-price {'amount':'31.40','currency':'USD'}");
        assertThat(visitor.read(PAGE + "/rate")).contains("Use this rate");
    }

    @Test
    void rates_that_cannot_be_had_say_why() throws Exception {
        SERVICES.answer("GET " + API + "/rates", new Problem("", 409, "no_rates", "Too heavy " + MARKUP, List.of()));

        assertThat(visitor.read(PAGE + "/rates")).contains("No rates. Too heavy " + MARKUP);
    }

    @Test
    void a_suggested_address_is_taken_only_while_it_is_the_one_that_was_shown() throws Exception {
        ObjectNode parcel = play("booking", Cause.BAD_ADDRESS, "correct_address", "accept_address");
        parcel.putPOJO("suggestedAddress", new Address("ADA", "1 MAINE ST", null, "PORTLAND", "ME", "04101", "US"));
        SERVICES.answer("PUT " + BusyOrder.PATH + "/ship-to", Map.of());
        String list = "/attention/shipments?cause=bad_address";

        assertThat(visitor.read(list))
                .containsSubsequence("As written", "1 Main St", "Ship as written", "suggests", "1 MAINE ST", "Take it");
        visitor.submit(PAGE + "/take-address", "", "If-Match", "\"another\"");
        visitor.submit(PAGE + "/accept-address", "", "If-Match", "\"another\"");
        assertThat(SERVICES.changes()).isEmpty();

        visitor.submit(PAGE + "/take-address", "", "If-Match", versionOn(list));
        assertThat(SERVICES.changes()).singleElement().asString().contains("'name':'Ada ", "'street1':'1 MAINE ST'");
    }

    @Test
    void one_click_maps_an_unknown_method() throws Exception {
        play("booking", Cause.UNKNOWN_METHOD, "map_method", "change_method");
        SERVICES.answer("GET /unknown-methods", List.of(new UnknownMethod("Flat rate & more+", 3, START)))
                .answer("POST /unknown-methods/map", new MethodMapped(ShippingPagesTest.POST, 3));
        String list = "/attention/shipments?cause=unknown_method";

        String page = visitor.html(list);
        visitor.submit(attribute("hx-post", page.substring(page.indexOf("It means"))), "");

        assertThat(SERVICES.changes())
                .containsExactly("POST /unknown-methods/map {'name':'Flat rate & more+','method':'Post'}");
        assertThat(visitor.read(list)).contains("“Flat rate & more+” now means Post. 3 parcels went on.");
    }

    @Test
    void missing_customs_data_is_named_and_what_is_typed_is_saved_on_the_product_too() throws Exception {
        playCustoms();
        SERVICES.answer("PUT /products/MUG", Map.of());

        assertThat(visitor.read("/attention/shipments?cause=needs_customs")).contains("Fill in customs data");
        assertThat(visitor.read(PAGE + "/customs"))
                .contains("Missing on this parcel: tariff number, country of origin.");
        assertThat(visitor.html(PAGE + "/customs"))
                .as("what the product has by now")
                .contains("value=\"PT\"");
        fillInCustoms();

        assertThat(SERVICES.changes())
                .hasSize(2)
                .last()
                .asString()
                .startsWith("PUT /products/MUG if '7'")
                .contains("'hsCode':'6912.00'", "'name':'Mug'", "'weightGrams':310")
                .doesNotContain("onHand");
        assertThat(visitor.read(PAGE)).contains("saved, on the products too");
    }

    @Test
    void a_product_that_could_not_be_saved_is_not_said_to_be() throws Exception {
        playCustoms();

        fillInCustoms();

        assertThat(visitor.read(PAGE)).contains("but not on every product. The order service is not answering.");
    }

    private void playCustoms() {
        ObjectNode parcel = play("booking", Cause.NEEDS_CUSTOMS, "fill_customs");
        var line = new CustomsView.Line("MUG", MARKUP, 1, null, null, 300, "12.50", List.of("hsCode", "originCountry"));
        var mug = Map.of("sku", "MUG", "name", "Mug", "weightGrams", 310, "originCountry", "PT");
        SERVICES.answer("GET " + API + "/customs", new CustomsView(true, "USD", List.of(line), null, false))
                .answer("POST " + API + "/customs", parcel)
                .answer("GET /products/MUG", new Versioned<>(mug, "\"7\""));
    }

    private void fillInCustoms() throws Exception {
        visitor.submit(
                PAGE + "/customs",
                "{'items':[{'sku':'MUG','hsCode':'6912.00','originCountry':'PT','weightGrams':'300'}]}");
    }

    /** The stand-in answers with the parcel as it is at each call, so a test may go on changing it. */
    private static ObjectNode play(String status, Cause cause, String... actions) {
        ObjectNode parcel = JsonMapper.shared().valueToTree(LABELLED);
        parcel.put("status", status).putPOJO("actions", List.of(actions));
        if (cause != null) {
            parcel.put("attentionCause", cause.wireName()).put("attention", MARKUP);
            var group = Map.of(
                    "cause", cause, "title", cause.title(), "count", 1, "oldestAt", START, "actions", cause.remedies());
            SERVICES.answer("GET /attention", List.of(group));
        }
        SERVICES.answer("GET " + API, parcel).answer("GET /shipments", List.of(parcel));
        return parcel;
    }

    private String versionOn(String path) throws Exception {
        return attribute("data-version", visitor.html(path));
    }

    private static String attribute(String name, String html) {
        MatchResult first = Pattern.compile(" " + name + "=\"([^\"]*)\"")
                .matcher(html)
                .results()
                .findFirst()
                .orElseThrow();
        return HtmlUtils.htmlUnescape(first.group(1));
    }
}
