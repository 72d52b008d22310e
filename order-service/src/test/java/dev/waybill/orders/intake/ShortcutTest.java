package dev.waybill.orders.intake;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A content type with a parameter takes an order through Spring MVC, and a plain one past it. */
class ShortcutTest {
    private final Shop shop = Shop.shared();
    private final Api plain = shop.api();
    private final Api dispatched = plain.withHeader("Content-Type", "application/json; charset=UTF-8");

    @Test
    void a_repeat_by_the_other_way_gets_the_same_reply() {
        Object order = anOrder().line(shop.product(1), 1).json();
        String key = Shop.unique("key");

        Reply first =
                plain.withHeader("Idempotency-Key", key).post("/orders", order).expect(201);
        Reply repeat = dispatched
                .withHeader("Idempotency-Key", key)
                .post("/orders", order)
                .expect(201);

        assertThat(repeat.body()).isEqualTo(first.body());
        assertThat(repeat.header("Location")).isEqualTo(first.header("Location"));
        assertThat(repeat.header("Content-Type")).isEqualTo(first.header("Content-Type"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", " ", "[]", "{", "{} {}", "{}", "{\"colour\": 1}", "{\"currency\": 1}"})
    void a_bad_body_is_refused_in_the_same_words(String body) {
        Reply refusal = plain.post("/orders", body);

        assertThat(refusal.status()).isIn(400, 422);
        assertThat(refusal.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(refusal.json()).isEqualTo(dispatched.post("/orders", body).json());
    }
}
