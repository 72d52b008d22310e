package dev.waybill.orders.backorder;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ParcelLine;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackordersTest {
    private final Shop shop = Shop.shared();
    private final String mug = shop.product(2);

    @Test
    void an_order_reserves_what_there_is_and_delivery_hears_of_it_when_it_is_whole() {
        String id = waitingFor(5);

        assertThat(shop.order(id).text("/status")).isEqualTo("backordered");
        assertThat(shop.stockOf(mug).number("/reserved")).isEqualTo(2);
        assertThat(shop.api().getAll("/backorders"))
                .filteredOn(row -> row.get("sku").asString().equals(mug))
                .extracting(row -> row.get("units") + " for " + row.get("orders"))
                .containsExactly("3 for 1");

        arrive(3);

        shop.awaitStatus(id, "accepted");
        Shop.eventually(() -> assertThat(shop.delivery().topics(id)).containsExactly("order.accepted"));
        assertThat(shop.stockOf(mug).number("/backordered")).isZero();
    }

    @Test
    void arriving_units_go_to_the_oldest_order_before_any_new_one() {
        String oldest = waitingFor(4);
        String later = waitingFor(2);

        assertThat(arrive(3).number("/available")).isZero();
        shop.place(anOrder().line(mug, 1)).expect(409, "out_of_stock");

        shop.awaitStatus(oldest, "accepted");
        assertThat(shop.order(later).number("/backordered/0/quantity")).isEqualTo(1);
    }

    @Test
    void a_cancel_frees_units_for_the_next_in_line() {
        String oldest = waitingFor(3);
        String later = waitingFor(2);

        assertThat(shop.api().post("/orders/" + oldest + "/cancel").text("/status"))
                .isEqualTo("cancelled");

        shop.awaitStatus(later, "accepted");
        assertThat(shop.stockOf(mug).number("/backordered")).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 1})
    void what_is_there_ships_whichever_part_is_split_off(int splitOff) {
        String id = waitingFor(3);

        Reply order =
                shop.api().post("/orders/" + id + "/split", Map.of("lines", List.of(new ParcelLine(mug, splitOff))));

        assertThat(order.expect(202).text("/status")).isEqualTo("accepted");
        assertThat(order.at("/shipments"))
                .extracting(parcel -> parcel.get("instruction").asString() + " " + parcel.at("/lines/0/quantity"))
                .containsExactlyInAnyOrder("ship 2", "draft 1");
    }

    private String waitingFor(int mugs) {
        return shop.placed(anOrder().line(mug, mugs).with("/waitForStock", true));
    }

    private Reply arrive(int mugs) {
        return shop.api()
                .post("/products/" + mug + "/adjustments", Map.of("delta", mugs, "reason", "Delivery"))
                .expect(200);
    }
}
