package dev.waybill.orders.order;

import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SearchTest {

    private final Shop shop = Shop.shared();
    private final String mug = shop.product(100);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sean O’Brien    | O'Brien
            Sean O'Brien    | obrien
            Mary Ann Smith  | Mary Smith
            Smith, Mary     | Mary Smith
            Mary Smith      | Smith,Mary
            Anne-Marie Roux | Anne Marie
            Anne Marie Roux | Anne-Marie
            Søren Kjær      | soren kjaer
            Soren Weiss     | Weiß SØREN
            Łukasz Đặng     | lukasz dang
            İpek Yılmaz     | ipek yilmaz
            Οδυσσέας        | ΟΔΥΣΣΕΑΣ
            Ёлкина Ольга    | елкина
            山田太郎        | 山田
            ＡＣＭＥ №１    | acme
            """)
    void an_order_and_a_product_are_found_by_a_name_as_people_type_it(String name, String typed) {
        String id = shop.placed(anOrder().with("/customer/name", name).line(mug, 1));
        String sku = Shop.unique("NAMED");
        shop.api()
                .put("/products/" + sku, Map.of("name", name, "weightGrams", 1))
                .expect(200);

        assertThat(orders(typed)).contains(id);
        assertThat(orders(typed + " nobodyelse")).isEmpty();
        assertThat(shop.api().getAll("/products?q=" + Api.encode(typed)))
                .anyMatch(product -> product.get("sku").asString().equals(sku));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (202) 555-0141   | US | +1 202 555 0141
            +12025550142     | US | (202) 555-0142
            +44 20 7946 0143 | US | 020 7946 0143
            020 7946 0144    | GB | +44 (0)20 7946 0144
            020 7946 0145    | GB | 0044 20 7946 0145
            07700 900146     | GB | +447700900146
            +7 912 345 0147  | US | 8 (912) 345-01-47
            +52 1 55 5555 0149 | US | 55 5555 0149
            +525555550150    | US | +52 1 55 5555 0150
            +12025550151     | US | \u202A+1\u202F202\u2011555\u20110151\u202C
            ٢٠٢٥٥٥٠١٤٨       | US | 202.555.0148
            """)
    void a_phone_is_found_in_its_other_form(String written, String country, String typed) {
        OrderDraft order = anOrder()
                .with("/shipTo/country", country)
                .with("/shipTo/postcode", country.equals("GB") ? "YO1 7HH" : "04101")
                .line(mug, 1);
        String customers = shop.placed(order.with("/customer/phone", written));
        String recipients = shop.placed(order.with("/customer/phone", "").with("/shipTo/phone", written));

        assertThat(orders(typed)).containsExactly(recipients, customers);
    }

    @Test
    void whatever_its_page_shows_finds_an_order() {
        String id = shop.placed(anOrder()
                .with("/shipTo/company", "Quartzwood & Sons")
                .with("/shipTo/street1", "7 Zephyrine Way")
                .with("/shipTo/city", "Stoke-on-Quill")
                .with("/shipTo/postcode", "ZE2 9QX")
                .with("/shipTo/country", "GB")
                .with("/shippingMethod", "Pigeonpost")
                .with("/note", "Wrap in lavenderpaper")
                .with("/instructions", "Behind the gargoyle")
                .with("/metadata", Map.of("cart", "XJ-99812"))
                .line(mug, 1));

        for (String typed : List.of(
                "#" + id.substring(28),
                id,
                "artzwood",
                "zephyr 7",
                "stoke quill",
                "ZE29QX",
                "ze2 9qx",
                "pigeonpost",
                "lavenderpaper",
                "ada gargoyle",
                "xj-99812",
                mug)) {
            assertThat(orders(typed)).as(typed).containsExactly(id);
        }
        assertThat(orders("%")).isEmpty();
        assertThat(orders("zephyrine' | 'x':* & !\\")).containsExactly(id);
    }

    @Test
    void a_tracking_code_is_found_however_it_is_spaced_and_after_it_was_replaced() {
        String id = shop.placed(anOrder().line(mug, 1));
        labelWith(id, "9400100000000000771234");
        assertThat(orders("9400 1000 0000 0000 7712 34")).containsExactly(id);

        labelWith(id, "rr 771 234 785 gb");

        for (String typed : List.of("9400100000000000771234", "RR771234785GB", "rr 771234785 gb")) {
            assertThat(orders(typed)).as(typed).containsExactly(id);
        }
    }

    @Test
    void a_tracking_code_does_not_hide_an_order_that_has_it_as_a_word() {
        String noted = shop.placed(anOrder().with("/note", "Handedover by Bo").line(mug, 1));
        String tracked = shop.placed(anOrder().line(mug, 1));
        labelWith(tracked, "HANDEDOVER");

        assertThat(orders("handedover")).containsExactly(tracked, noted);
    }

    @Test
    void pages_of_a_search_reach_past_any_number_of_other_orders() {
        OrderDraft sought = anOrder().with("/customer/name", "Rarely Seen").line(mug, 1);
        List<JsonNode> others =
                Collections.nCopies(210, anOrder().line(shop.product(1000), 1).json());
        String oldest = shop.placed(sought);
        shop.api().post("/orders/batch", Map.of("orders", others)).expect(200);
        String older = shop.placed(sought);
        String newest = shop.placed(sought);

        String search = "/orders?limit=1&q=rarely+seen";
        Reply first = shop.api().get(search);
        Reply second = shop.api().get(search + "&cursor=" + first.text("/next"));
        Reply third = shop.api().get(search + "&cursor=" + second.text("/next"));

        assertThat(List.of(first, second, third))
                .map(page -> page.text("/items/0/id"))
                .containsExactly(newest, older, oldest);
        assertThat(third.text("/next")).isEmpty();
    }

    @Test
    void search_follows_a_corrected_address() {
        String id =
                shop.placed(anOrder().with("/shipTo/street1", "1 Oldfangle Rd").line(mug, 1));

        shop.api()
                .put(
                        "/orders/" + id + "/ship-to",
                        anOrder()
                                .with("/shipTo/street1", "1 Newfangle Rd")
                                .json()
                                .get("shipTo"))
                .expect(200);

        assertThat(orders("newfangle")).containsExactly(id);
        assertThat(orders("oldfangle")).isEmpty();
    }

    private void labelWith(String id, String code) {
        shop.delivery().reportWith(id, 1, LABELLED, Map.of("trackingCode", code));
    }

    private List<String> orders(String typed) {
        return shop.api().getAll("/orders?q=" + Api.encode(typed)).stream()
                .map(order -> order.get("id").asString())
                .toList();
    }
}
