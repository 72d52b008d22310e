package dev.waybill.orders.intake;

import static dev.waybill.contracts.ShipmentStatus.DELIVERED;
import static dev.waybill.contracts.ShipmentStatus.LOST;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.orders.OrderDraft.anOrder;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderSource;
import dev.waybill.messaging.outbox.Lane;
import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Reply;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ParticularsTest {

    private final Shop shop = Shop.shared();
    private final String mug = shop.product(100);

    @Test
    void they_are_returned_as_given_sent_to_delivery_exported_and_erased() {
        String reference = Shop.unique("told");
        OrderDraft draft = anOrder()
                .with("/reference", reference)
                .with("/shipTo/company", "Acme")
                .with("/shipTo/phone", "(202) 555-0161")
                .with("/shippingMethod", "Local delivery")
                .with("/note", "A gift\nNo invoice")
                .with("/instructions", "Ring twice")
                .with("/metadata", new TreeMap<>(Map.of("zebra", "", "a/b", " 1 ")).descendingMap())
                .line(mug, 1);
        String id = shop.placed(draft);

        for (String field :
                List.of("/shipTo/company", "/shipTo/phone", "/shippingMethod", "/note", "/instructions", "/metadata")) {
            assertThat(shop.order(id).at(field))
                    .as(field)
                    .hasToString(draft.json().at(field).toString());
            assertThat(shop.delivery().received(id).get(0).at("/data" + field))
                    .as(field)
                    .isEqualTo(draft.json().at(field));
        }
        assertThat(shop.api().get("/exports/orders.csv?reference=" + reference).body())
                .contains("Acme", "Local delivery", "Ring twice", "zebra");
        shop.place(draft.with("/metadata", new TreeMap<>(Map.of("zebra", "", "a/b", " 1 "))))
                .expect(200);
        shop.place(draft.with("/note", "Another")).expect(409, "duplicate_reference");

        shop.delivery().report(id, DELIVERED);
        assertThat(shop.api()
                        .post("/erasures", Map.of("phone", "+12025550161"))
                        .expect(200)
                        .text("/orderIds/0"))
                .isEqualTo(id);

        assertThat(shop.order(id).body())
                .contains("Local delivery")
                .doesNotContain("Acme", "555-0161", "gift", "Ring twice", "zebra");
        assertThat(shop.api().get("/orders?q=twice+" + mug).items()).isEmpty();
    }

    @Test
    void an_erasure_finds_a_number_that_only_a_replacement_was_sent_to() {
        OrderDraft draft = anOrder().line(mug, 1);
        String id = shop.placed(draft);
        shop.delivery().report(id, LOST);
        Object elsewhere = draft.with("/shipTo/phone", "202 555 0174").json().get("shipTo");
        shop.api()
                .post("/orders/" + id + "/reship", Map.of("reason", "Lost", "shipTo", elsewhere))
                .expect(202);
        shop.delivery().report(id, 2, DELIVERED);

        shop.api().post("/erasures", Map.of("phone", "+12025550174")).expect(200);

        assertThat(shop.order(id).body()).doesNotContain("555 0174");
    }

    @Test
    void one_past_its_limit_is_refused_by_name() {
        assertRefused("/note", "x".repeat(2001), "/note");
        assertRefused("/instructions", "x".repeat(501), "/instructions");
        assertRefused("/metadata", IntStream.range(0, 21).boxed().collect(toMap(i -> "k" + i, i -> "v")), "/metadata");
        assertRefused("/metadata", Map.of("k".repeat(101), "v"), "/metadata");
        assertRefused("/metadata", Map.of("a/b", "v".repeat(501)), "/metadata/a~1b");
        assertRefused("/metadata", Map.of("count", 3), "/metadata/count");
        assertRefused("/lines/0/total", "10.001", "/lines/0/total");
        assertRefused("/collectExtra", "4.90", "/collectExtra");
        assertRefused("/source", Map.of("id", "1"), "/source");
    }

    @Test
    void an_order_that_uses_none_stores_none() {
        String id = shop.placed(
                anOrder().line(mug, 2, "1.50").with("/lines/0/total", "3").with("/metadata", Map.of()));

        assertThat(shop.db()
                        .sql(
                                "select concat(particulars, source, phone_number, lines, ship_to) from orders where id = ?::uuid")
                        .param(id)
                        .query(String.class)
                        .single())
                .startsWith("[")
                .doesNotContain("total", "codes", "company");
        assertThat(shop.order(id).text("/lines/0/total")).isEqualTo("3.00");
    }

    @Test
    void a_total_that_does_not_divide_stays_exact_through_a_split_and_an_edit() {
        String id = shop.placed(anOrder()
                .line(mug, 3, "3.33")
                .with("/lines/0/total", "10")
                .with("/collect", true)
                .with("/collectExtra", "4.9"));
        assertThat(collected(id)).containsExactly("14.90");

        shop.delivery().split(id, mug, 1);
        assertThat(collected(id)).containsExactly("11.57", "3.33");

        shop.delivery().report(id, 1, DELIVERED);
        Reply edited = shop.api()
                .put(
                        "/orders/" + id + "/lines",
                        Map.of(
                                "lines",
                                anOrder()
                                        .line(mug, 3, "3.33")
                                        .line(shop.product(1), 1, "2")
                                        .json()
                                        .get("lines")))
                .expect(202);
        shop.delivery().report(id, 2, PENDING);

        assertThat(edited.text("/total")).isEqualTo("12.00");
        assertThat(collected(id)).containsExactly("11.57", "5.33");
    }

    @Test
    void delivery_hears_of_a_new_price_although_no_unit_moves() {
        String id = shop.placed(anOrder().line(mug, 1, "5").with("/collect", true));

        shop.api()
                .put(
                        "/orders/" + id + "/lines",
                        Map.of("lines", anOrder().line(mug, 1, "4").json().get("lines")))
                .expect(202);

        Shop.eventually(() -> assertThat(shop.delivery().received(id))
                .last()
                .matches(event ->
                        event.at("/data/shipments/0/collect/amount").asString().equals("4.00")));
    }

    @Test
    void a_store_has_one_order_for_each_of_its_ids() {
        UUID store = UUID.randomUUID();
        Placed first = placeFrom(new OrderSource(store, "7", "1007", "https://shop.example/7"), 1);
        Placed elsewhere = placeFrom(new OrderSource(UUID.randomUUID(), "7", "1007", null), 1);

        assertThat(placeFrom(new OrderSource(store, "7", "1007", null), 2)).isEqualTo(new Placed(first.order(), false));
        assertThat(elsewhere.created()).isTrue();
        assertThat(shop.api().get("/orders?store=" + store).items())
                .singleElement()
                .matches(order -> order.at("/source/number").asString().equals("1007"));
    }

    @Test
    void a_phone_is_read_once_and_one_that_cannot_be_texted_is_said() {
        OrderDraft texted = anOrder().with("/customer/smsUpdates", true).line(mug, 1);
        String unreadable = shop.placed(texted.with("/customer/phone", "abc"));
        String id = shop.placed(texted.with("/customer/phone", "(202) 555-0162"));

        shop.api()
                .put(
                        "/orders/" + id + "/ship-to",
                        anOrder().with("/shipTo/country", "DE").json().get("shipTo"))
                .expect(200);

        assertThat(shop.order(id).text("/phoneNumber")).isEqualTo("+12025550162");
        assertThat(shop.timeline(id)).doesNotContain("not_textable");
        assertThat(shop.timeline(unreadable)).contains("not_textable");
    }

    @Test
    void a_line_carries_its_products_codes_which_an_edit_leaves_alone_unless_it_names_them() {
        String path = "/products/" + mug;
        shop.api().put(path, product("hsCode", "mug")).expect(422);
        shop.api().put(path, product("hsCode", "6912.00")).expect(200);
        shop.api().put(path, product("originCountry", "pt")).expect(200);
        shop.api().put(path, product("barcode", "4006381333931")).expect(200);

        Reply order = shop.place(anOrder().line(mug, 1)).expect(201);

        assertThat(List.of("hsCode", "originCountry", "barcode"))
                .map(code -> order.text("/lines/0/" + code))
                .containsExactly("6912.00", "PT", "4006381333931");
        assertThat(shop.api().put(path, product("barcode", null)).at("/barcode").isNull())
                .isTrue();
    }

    @Test
    void a_stale_edit_of_a_product_is_refused_but_a_new_count_does_not_stop_a_new_name() {
        String path = "/products/" + mug;
        var asRead = shop.api().withHeader("If-Match", shop.stockOf(mug).header("ETag"));
        shop.api().post(path + "/counts", Map.of("onShelf", 90)).expect(200);

        asRead.post(path + "/counts", Map.of("onShelf", 80)).expect(412, "changed_meanwhile");
        asRead.put(path, product("name", "Cup")).expect(200);
        asRead.put(path, product("name", "Beaker")).expect(412, "changed_meanwhile");
    }

    private static Map<String, Object> product(String field, String value) {
        Map<String, Object> product = new LinkedHashMap<>(Map.of("name", "Mug", "weightGrams", 350));
        product.put(field, value);
        return product;
    }

    private Placed placeFrom(OrderSource source, int mugs) {
        OrderRequest request = shop.bean(JsonMapper.class)
                .treeToValue(anOrder().line(mug, mugs).json(), OrderRequest.class);
        Placement placement = Placement.fromStore(shop.bean(OrderCheck.class).check(request), "store", source);
        return shop.bean(PlaceOrders.class)
                .placeAll(List.of(placement), Lane.LIVE)
                .get(0)
                .orThrow();
    }

    private List<String> collected(String id) {
        return shop.order(id)
                .at("/shipments")
                .valueStream()
                .map(parcel -> parcel.at("/collect/amount").asString(""))
                .toList();
    }

    private void assertRefused(String field, Object value, String pointer) {
        assertThat(shop.place(anOrder().line(mug, 1).with(field, value))
                        .expect(422)
                        .text("/errors/0/pointer"))
                .isEqualTo(pointer);
    }
}
