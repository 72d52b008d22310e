package dev.waybill.orders.intake;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class RepeatsTest {
    private final Shop shop = Shop.shared();
    private final String mug = shop.product(50);
    private final String name = Shop.unique("repeat");
    private final Api keyed = shop.api().withHeader("Idempotency-Key", name);

    @Test
    void twenty_posts_of_one_key_over_two_instances_make_one_order() {
        List<Api> instances = List.of(keyed, Shop.twin().api().withHeader("Idempotency-Key", '"' + name + '"'));

        var replies = AtOnce.run(
                20,
                i -> instances
                        .get(i % 2)
                        .post("/orders", anOrder().line(mug, 1).json())
                        .expect(201));

        assertThat(replies).extracting(Reply::json).containsOnly(replies.get(0).json());
        assertThat(shop.available(mug)).isEqualTo(49);
    }

    @Test
    void a_key_is_refused_with_another_body_but_is_free_for_another_client() {
        keyed.post("/orders", anOrder().line(mug, 1).json()).expect(201);

        keyed.post("/orders", anOrder().line(mug, 2).json()).expect(422, "idempotency_key_reused");
        keyed.withKey(TestKeys.SHOP)
                .post("/orders", anOrder().line(mug, 2).json())
                .expect(201);
    }

    @Test
    void a_refusal_does_not_use_up_the_key() {
        var order = anOrder().line(mug, 51).json();
        keyed.post("/orders", order).expect(409, "out_of_stock");

        shop.api()
                .post("/products/" + mug + "/adjustments", Map.of("delta", 1, "reason", "Found"))
                .expect(200);

        keyed.post("/orders", order).expect(201);
    }

    @Test
    void a_batch_can_be_repeated_under_its_key() {
        var batch = Map.of(
                "orders",
                List.of(anOrder().line(mug, 1).json(), anOrder().line(mug, 1).json()));

        Reply first = keyed.post("/orders/batch", batch).expect(200);

        assertThat(keyed.post("/orders/batch", batch).json()).isEqualTo(first.json());
        assertThat(shop.available(mug)).isEqualTo(48);
    }

    @Test
    void a_reference_answers_with_its_order_even_after_a_correction() {
        OrderDraft order = anOrder().with("/reference", name).line(mug, 1, "12.5");
        String id = shop.placed(order);
        shop.api()
                .put(
                        "/orders/" + id + "/ship-to",
                        anOrder().with("/shipTo/street1", "2 Elm St").json().get("shipTo"))
                .expect(200);

        Reply again = shop.place(order.with("/lines/0/unitPrice", "12.50").with("/express", false));

        assertThat(again.expect(200).text("/id")).isEqualTo(id);
        shop.place(order.with("/lines/0/quantity", 2)).expect(409, "duplicate_reference");
        assertThat(shop.available(mug)).isEqualTo(49);
    }

    @Test
    void one_reference_for_different_products_over_two_instances_makes_one_order() {
        List<Shop> instances = List.of(shop, Shop.twin());
        List<String> skus = Stream.generate(() -> shop.product(1)).limit(10).toList();

        var replies = AtOnce.run(
                10,
                i -> instances
                        .get(i % 2)
                        .place(anOrder().with("/reference", name).line(skus.get(i), 1)));

        assertThat(replies).extracting(Reply::status).containsOnlyOnce(201).containsOnly(201, 409);
    }

    /** Fingerprints are stored for ever, so what goes into one may never change. */
    @Test
    void the_fingerprint_is_that_of_the_sorted_fields_that_have_a_value() {
        var request = JsonMapper.shared()
                .readValue(
                        anOrder()
                                .line("MUG", 2, "12.5")
                                .with("/express", false)
                                .with("/waitForStock", false)
                                .with("/collect", false)
                                .with("/customer/smsUpdates", false)
                                .json()
                                .toString(),
                        OrderRequest.class);
        String canonical = """
                {"currency":"USD","customer":{"email":"ada@example.com","name":"Ada Example"},\
                "lines":[{"quantity":2,"sku":"MUG","unitPrice":"12.50"}],"shipTo":{"city":"Portland","country":"US",\
                "name":"Ada Example","postcode":"04101","region":"ME","street1":"1 Main St"}}""";

        assertThat(shop.bean(OrderCheck.class).check(request).fingerprint()).isEqualTo(TestKeys.sha256(canonical));
    }
}
