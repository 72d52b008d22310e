package dev.waybill.orders.order;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.Shop;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReconcileTest {
    private final Shop shop = Shop.shared();
    private final DeliveryDesk delivery = shop.delivery();
    private final String mug = shop.product(10);

    @Test
    void a_request_asks_about_open_orders_and_with_since_about_closed_ones_too() {
        Instant start = Instant.now().minusSeconds(1);
        String closed = shop.placed(anOrder().line(mug, 1));
        String open = shop.placed(anOrder().line(mug, 1));
        delivery.report(closed, ShipmentStatus.DELIVERED);

        shop.api().post("/reconcile").expect(202);
        Shop.eventually(() -> assertThat(delivery.topics(open)).contains("order.queried"));
        assertThat(delivery.topics(closed)).doesNotContain("order.queried");

        shop.api().post("/reconcile", Map.of("since", start)).expect(202);
        Shop.eventually(() -> assertThat(delivery.topics(closed)).contains("order.queried"));
    }

    @Test
    void silence_is_asked_about_once_no_backlog_explains_it() {
        String id = shop.placed(anOrder().line(mug, 1));
        shop.db()
                .sql("update order_states set ask_at = now() where order_id = ?::uuid")
                .param(id)
                .update();

        Shop.eventually(() -> {
            shop.db()
                    .sql("delete from queue_table.messages where topic <> 'order.queried' or subject <> ?")
                    .param(id)
                    .update();
            assertThat(delivery.topics(id)).containsExactly("order.queried");
        });
    }

    @Test
    void each_question_without_news_doubles_the_wait_up_to_a_limit() {
        var settings = new ReconcileSettings(Duration.ofSeconds(20), Duration.ofMinutes(1));

        var waits = Stream.of(0, 1, 2, 3)
                .map(questions ->
                        settings.nextQuestion(questions, Instant.EPOCH).getEpochSecond());

        assertThat(waits).containsExactly(20L, 40L, 60L, 60L);
    }
}
