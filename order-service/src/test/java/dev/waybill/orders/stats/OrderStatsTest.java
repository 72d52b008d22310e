package dev.waybill.orders.stats;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.Shop;
import dev.waybill.servicekit.stats.MinuteCounts;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class OrderStatsTest {
    private final Shop shop = Shop.shared();

    @ParameterizedTest
    @CsvSource({"hour, 60", "day, 96", "week, 84"})
    void a_chart_has_every_step_and_counts_a_new_order_with_its_time_to_label(String range, int steps) {
        long before = total(range, "labelled");

        shop.delivery().report(shop.placed(anOrder().line(shop.product(1), 1)), ShipmentStatus.LABELLED);

        Shop.eventually(() -> assertThat(total(range, "labelled")).isGreaterThan(before));
        Shop.eventually(() -> assertThat(List.of(total(range, "placed"), total(range, "maxTimeToLabelMs")))
                .allMatch(sum -> sum > 0));
        assertThat(shop.api().get("/stats/throughput?range=" + range).items()).hasSize(steps);
    }

    @Test
    void the_label_for_an_address_that_is_corrected_a_day_later_did_not_take_a_day() {
        String id = shop.placed(anOrder().line(shop.product(1), 1));
        shop.delivery().report(id, ShipmentStatus.LABELLED);
        shop.db()
                .sql("update orders set created_at = created_at - interval '1 day' where id = ?::uuid")
                .param(id)
                .update();
        ObjectNode address = (ObjectNode) shop.order(id).at("/shipTo");
        shop.api()
                .put("/orders/" + id + "/ship-to", address.put("street1", "2 Side St"))
                .expect(200);
        shop.delivery().report(id, ShipmentStatus.BOOKING);
        shop.bean(MinuteCounts.class).close();
        long before = total("hour", "labelled");

        shop.delivery().reportWith(id, 1, ShipmentStatus.LABELLED, Map.of("trackingCode", "SECOND-" + id));

        Shop.eventually(() -> assertThat(total("hour", "labelled")).isGreaterThan(before));
        assertThat(total("hour", "maxTimeToLabelMs"))
                .isLessThan(Duration.ofDays(1).toMillis());
    }

    @Test
    void an_order_is_overdue_from_an_unanswered_question_until_delivery_answers() {
        String id = shop.placed(anOrder().line(shop.product(1), 1));
        assertThat(overdueIds()).doesNotContain(id);

        shop.db()
                .sql("update order_states set questions = 2 where order_id = ?::uuid")
                .param(id)
                .update();

        assertThat(overdueIds()).contains(id);
        assertThat(shop.api().get("/stats/overdue").expect(200).number("/count"))
                .isPositive();
        shop.delivery().report(id, ShipmentStatus.LABELLED);
        assertThat(overdueIds()).doesNotContain(id);
    }

    private List<String> overdueIds() {
        return shop.api().getAll("/orders?overdue=true").stream()
                .map(order -> order.get("id").asString())
                .toList();
    }

    private long total(String range, String field) {
        return shop.api().get("/stats/throughput?range=" + range).expect(200).items().stream()
                .mapToLong(step -> step.get(field).asLong(0))
                .sum();
    }
}
