package dev.waybill.orders;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TracingOffTest {

    private final Shop shop = Shop.shared();

    @Test
    void by_default_an_order_carries_no_trace() {
        String id = shop.placed(anOrder().line(shop.product(1), 1));

        Shop.eventually(() -> assertThat(shop.delivery().received(id)).isNotEmpty());
        assertThat(shop.delivery().received(id)).noneMatch(message -> message.has("traceparent"));
    }
}
