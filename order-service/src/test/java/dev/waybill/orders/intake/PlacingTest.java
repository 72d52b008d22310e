package dev.waybill.orders.intake;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacingTest {
    private final Shop shop = Shop.shared();

    @Test
    void an_order_reserves_its_stock_and_is_sent_to_delivery() {
        String mug = shop.product(5);

        Reply reply = shop.place(anOrder().line(mug, 2)).expect(201);

        String id = reply.text("/id");
        assertThat(reply.header("Location")).isEqualTo("/api/v1/orders/" + id);
        assertThat(reply.text("/status")).isEqualTo("accepted");
        assertThat(reply.text("/total")).isEqualTo("25.00");
        assertThat(reply.at("/shipment").isNull()).isTrue();
        assertThat(shop.order(id).json()).isEqualTo(reply.json());
        assertThat(shop.available(mug)).isEqualTo(3);
        Shop.eventually(() -> assertThat(shop.delivery().topics(id)).containsExactly("order.accepted"));
        assertThat(shop.delivery().received(id).get(0).get("data")).isEqualTo(reply.json());
    }

    @Test
    void a_city_state_needs_no_city_and_its_reply_still_has_one() {
        var singapore =
                Map.of("name", "Ada Example", "street1", "1 Example Road", "postcode", "018956", "country", "SG");

        Reply reply = shop.place(anOrder().line(shop.product(1), 1).with("/shipTo", singapore))
                .expect(201);

        assertThat(reply.at("/shipTo/city").stringValue()).isEmpty();
    }

    @Test
    void two_lines_of_one_product_share_its_stock() {
        String mug = shop.product(1);

        Reply reply = shop.place(anOrder().line(mug, 1).line(mug, 1));

        assertThat(reply.expect(409, "out_of_stock").pointers()).containsExactly("/lines/1/quantity");
        assertThat(shop.available(mug)).isEqualTo(1);
    }

    @Test
    void five_units_go_to_five_of_200_orders_over_two_instances() {
        String mug = shop.product(5);
        List<Shop> instances = List.of(shop, Shop.twin());

        var replies = AtOnce.run(200, i -> instances.get(i % 2).place(anOrder().line(mug, 1)));

        assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(5);
        assertThat(replies)
                .filteredOn(reply -> reply.status() != 201)
                .extracting(Reply::code)
                .containsOnly("out_of_stock");
        assertThat(shop.available(mug)).isZero();
    }

    @Test
    void orders_for_the_same_products_in_opposite_order_all_pass() {
        List<String> skus = List.of(shop.product(100), shop.product(100));
        List<Shop> instances = List.of(shop, Shop.twin());

        var replies = AtOnce.run(
                100,
                i -> instances
                        .get(i % 2)
                        .place(anOrder().line(skus.get(i % 2), 1).line(skus.get(1 - i % 2), 1)));

        assertThat(replies).extracting(Reply::status).containsOnly(201);
        assertThat(skus).extracting(shop::available).containsOnly(0L);
    }

    @Test
    void money_is_exact_to_the_currencys_minor_unit() {
        String mug = shop.product(9);

        String id = shop.placed(anOrder().with("/currency", "KWD").line(mug, 3, "1.235"));
        Reply yen = shop.place(anOrder().with("/currency", "JPY").line(mug, 1, "10.5"));

        assertThat(shop.order(id).text("/total")).isEqualTo("3.705");
        assertThat(yen.expect(422).pointers()).containsExactly("/lines/0/unitPrice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\u0000", "\\ud800"})
    void text_that_cannot_be_stored_refuses_only_its_own_order(String escape) {
        String good = anOrder().line(shop.product(100), 1).json().toString();

        var replies = AtOnce.run(100, i -> shop.api().post("/orders", i == 50 ? good.replace("Main", escape) : good));

        assertThat(replies.get(50).expect(422).pointers()).containsExactly("/shipTo/street1");
        assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(99);
    }

    static Stream<Arguments> wrongFields() {
        return Stream.of(
                Arguments.of("/colour", "red"),
                Arguments.of("/currency", "DOLLARS"),
                Arguments.of("/customer/name", " "),
                Arguments.of("/customer/email", "ada.example.com"),
                Arguments.of("/shipTo/country", "USA"),
                Arguments.of("/shipTo/postcode", 4101),
                Arguments.of("/shipTo/postcode", "4101"),
                Arguments.of("/shipTo/region", ""),
                Arguments.of("/shipTo/city", " "),
                Arguments.of("/lines", List.of()),
                Arguments.of("/lines/0/sku", "NO SUCH THING"),
                Arguments.of("/lines/0/quantity", 0),
                Arguments.of("/lines/0/quantity", 1.5),
                Arguments.of("/lines/0/quantity", 10_000_000_000L),
                Arguments.of("/lines/0/unitPrice", 12.5),
                Arguments.of("/lines/0/unitPrice", "-1.00"),
                Arguments.of("/express", "yes"),
                Arguments.of("/shipAfter", "2030-01-01"),
                Arguments.of("/holdUntil", "2020-01-01T00:00:00Z"));
    }

    @ParameterizedTest
    @MethodSource("wrongFields")
    void a_wrong_field_is_named_and_nothing_is_reserved(String pointer, Object value) {
        String mug = shop.product(1);

        Reply reply = shop.place(anOrder().line(mug, 1).with(pointer, value));

        assertThat(reply.expect(422).pointers()).containsExactly(pointer);
        assertThat(shop.available(mug)).isEqualTo(1);
    }

    @Test
    void an_order_may_have_2000_lines_and_no_more() {
        String mug = shop.product(5000);
        OrderDraft order = anOrder();
        IntStream.range(0, 2000).forEach(i -> order.line(mug, 1));

        assertThat(shop.place(order).expect(201).text("/total")).isEqualTo("25000.00");
        assertThat(shop.place(order.line(mug, 1)).expect(422).pointers()).containsExactly("/lines");
    }

    @Test
    void each_order_of_a_batch_has_its_own_result_and_stock_goes_in_their_order() {
        String mug = shop.product(2);
        var one = anOrder().line(mug, 1).json();
        var misspelt = anOrder().line(mug, 1).with("/expres", true).json();

        Reply reply = shop.api()
                .post("/orders/batch", Map.of("orders", List.of(one, misspelt, 7, one, one)))
                .expect(200);

        assertThat(reply.items())
                .extracting(item -> item.get("status").intValue())
                .containsExactly(201, 422, 422, 201, 409);
        assertThat(reply.text("/items/1/problem/errors/0/pointer")).isEqualTo("/expres");
    }

    @Test
    void a_batch_past_its_limit_places_nothing() {
        String mug = shop.product(5000);

        Reply reply = shop.api()
                .post(
                        "/orders/batch",
                        Map.of(
                                "orders",
                                Collections.nCopies(1001, anOrder().line(mug, 1).json())));

        assertThat(reply.expect(422).pointers()).containsExactly("/orders");
        assertThat(shop.available(mug)).isEqualTo(5000);
    }
}
