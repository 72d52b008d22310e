package dev.waybill.orders.order;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.orders.Shop;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HoldsTest {
    private final Shop shop = Shop.shared();
    private final String mug = shop.product(100);

    @Test
    void a_held_order_keeps_its_stock_and_reaches_delivery_when_it_is_released() {
        String id = hold(Instant.now().plusSeconds(3600));
        assertThat(shop.order(id).text("/status")).isEqualTo("on_hold");
        assertThat(shop.available(mug)).isEqualTo(99);

        release(id).expect(202);

        assertThat(release(id).expect(202).text("/status")).isEqualTo("accepted");
        Shop.eventually(() -> assertThat(shop.delivery().topics(id)).containsExactly("order.accepted"));
    }

    @Test
    void a_hold_that_runs_out_cancels_the_order() {
        String id = hold(Instant.now().plusSeconds(2));

        shop.awaitStatus(id, "cancelled");

        release(id).expect(409, "hold_expired");
        assertThat(shop.available(mug)).isEqualTo(100);
        assertThat(shop.delivery().received(id)).isEmpty();
    }

    @Test
    void a_hold_that_is_released_as_it_runs_out_ends_one_way_only() {
        Instant end = Instant.now().plusSeconds(3);
        var held = Collections.nCopies(
                60, anOrder().line(mug, 1).with("/holdUntil", end).json());
        Reply batch = shop.api().post("/orders/batch", Map.of("orders", held));
        List<String> ids = batch.items().stream()
                .map(item -> item.at("/order/id").asString())
                .toList();

        var replies = AtOnce.run(ids.size(), i -> {
            await().pollInterval(Duration.ofMillis(2)).until(() -> Instant.now().isAfter(end.plusMillis(5L * i - 250)));
            return release(ids.get(i));
        });

        for (int i = 0; i < ids.size(); i++) {
            assertThat(replies.get(i).status()).isIn(202, 409);
            shop.awaitStatus(ids.get(i), replies.get(i).status() == 202 ? "accepted" : "cancelled");
        }
        assertThat(shop.available(mug))
                .isEqualTo(100
                        - replies.stream()
                                .filter(reply -> reply.status() == 202)
                                .count());
    }

    private String hold(Instant until) {
        return shop.placed(anOrder().line(mug, 1).with("/holdUntil", until));
    }

    private Reply release(String id) {
        return shop.api().post("/orders/" + id + "/release");
    }
}
