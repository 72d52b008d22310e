package dev.waybill.orders.product;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CountsTest {
    private final Shop shop = Shop.shared();
    private final DeliveryDesk delivery = shop.delivery();
    private final String mug = shop.product(10);

    @Test
    void the_units_of_a_parcel_that_waits_for_the_van_come_off_once() {
        String id = shop.placed(anOrder().line(mug, 3));
        delivery.send(List.of(delivery.snapshot(id, 1, ShipmentStatus.LABELLED, true)));
        Shop.eventually(() -> assertThat(shop.stockOf(mug).number("/printed")).isEqualTo(3));

        assertThat(count(Map.of("onShelf", 7)).expect(422, "invalid").text("/errors/0/pointer"))
                .isEqualTo("/printedArePicked");
        assertThat(count(Map.of("onShelf", 9, "printedArePicked", false)).number("/onHand"))
                .isEqualTo(9);
        assertThat(count(Map.of("onShelf", 7, "printedArePicked", true)).number("/onHand"))
                .isEqualTo(10);
        delivery.report(id, ShipmentStatus.IN_TRANSIT);

        assertThat(shop.onHand(mug)).isEqualTo(7);
        assertThat(shop.stockOf(mug).number("/printed")).isZero();
    }

    @Test
    void a_count_below_what_is_reserved_names_the_orders() {
        String reference = Shop.unique("web");
        shop.placed(anOrder().line(mug, 3).with("/reference", reference));

        assertThat(count(Map.of("onShelf", 2)).expect(409, "below_reserved").text("/detail"))
                .contains(reference);
    }

    @Test
    void every_change_of_the_count_is_a_movement_with_its_cause() {
        shop.api()
                .post("/products/" + mug + "/adjustments", Map.of("delta", -2, "reason", "Broken"))
                .expect(200);
        count(Map.of("onShelf", 9)).expect(200);
        shop.bean(EditProducts.class).putAll(List.of(new ProductEdit(mug, "Mug", 350, new ProductEdit.Count(20L))));
        shop.bean(EditProducts.class).putAll(List.of(new ProductEdit(mug, "Mug", 350, new ProductEdit.Count(null))));

        assertThat(shop.api().getAll("/products/" + mug + "/movements?limit=2"))
                .extracting(movement -> movement.get("kind").asString() + " " + movement.get("delta"))
                .containsExactly("untracked -20", "import 11", "count 1", "adjustment -2", "count 10");
    }

    private Reply count(Map<String, ?> body) {
        return shop.api().post("/products/" + mug + "/counts", body);
    }
}
