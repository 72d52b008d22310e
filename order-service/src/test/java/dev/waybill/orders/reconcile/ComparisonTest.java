package dev.waybill.orders.reconcile;

import static dev.waybill.contracts.ShipmentStatus.DELIVERED;
import static dev.waybill.contracts.ShipmentStatus.IN_TRANSIT;
import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.sync.AllParcels;
import dev.waybill.contracts.sync.Listed;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.Shop;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private final Shop shop = Shop.shared();
    private final DeliveryDesk delivery = shop.delivery();
    private final String mug = shop.product(10);
    private final String id = shop.placed(anOrder().line(mug, 3));

    @Test
    void no_question_is_planned_about_a_parcel_that_only_travels() {
        assertThat(isToBeAskedAbout()).isTrue();

        delivery.report(id, IN_TRANSIT);

        assertThat(isToBeAskedAbout()).isFalse();
    }

    @Test
    void a_listed_version_that_never_came_is_asked_for_and_applied() {
        ShipmentSnapshot heard = delivery.snapshot(shop.placed(anOrder().line(mug, 1)), IN_TRANSIT);
        ShipmentSnapshot lost = delivery.snapshot(id, DELIVERED);
        delivery.send(List.of(heard));

        delivery.send(Listed.TOPIC, "waybill", new Listed(List.of(entryOf(heard), entryOf(lost)), true, 0, null, null));

        Shop.eventually(() -> assertThat(delivery.received("waybill").toString())
                .contains(id)
                .doesNotContain(heard.orderId().toString()));
        delivery.send(AllParcels.TOPIC, id, new AllParcels(lost.orderId(), List.of(lost)));
        shop.awaitStatus(id, "delivered");
    }

    @Test
    void an_order_that_has_forgotten_a_split_takes_it_from_the_parcels() {
        UUID orderId = UUID.fromString(id);

        delivery.send(
                AllParcels.TOPIC,
                id,
                new AllParcels(
                        orderId,
                        List.of(parcel(orderId, 1, 2, ShipmentStatus.LABELLED), parcel(orderId, 2, 1, DELIVERED))));

        shop.awaitStatus(id, "partly_shipped");
        assertThat(delivery.parcel(id, 1).lines()).containsExactly(new ParcelLine(mug, 2));
        assertThat(List.of(shop.onHand(mug), shop.available(mug))).containsExactly(9L, 7L);
    }

    @Test
    void units_that_no_parcel_holds_after_a_restore_wait_for_a_person() {
        UUID orderId = UUID.fromString(id);

        delivery.send(AllParcels.TOPIC, id, new AllParcels(orderId, List.of(parcel(orderId, 1, 2, DELIVERED))));

        shop.awaitStatus(id, "on_hold");
        assertThat(delivery.parcel(id, 2).instruction()).isEqualTo(Instruction.DRAFT);
    }

    @Test
    void a_forgotten_order_is_rebuilt_with_its_stock_and_its_reference_does_not_ship_again() {
        UUID forgotten = Ids.next();

        delivery.send(AllParcels.TOPIC, id, new AllParcels(forgotten, List.of(parcel(forgotten, 1, 2, IN_TRANSIT))));

        Shop.eventually(() -> assertThat(shop.onHand(mug)).isEqualTo(8));
        Reply again = shop.place(anOrder().line(mug, 2).with("/reference", "web-" + forgotten))
                .expect(200);
        assertThat(List.of(again.text("/id"), again.text("/status"))).containsExactly(forgotten.toString(), "shipped");
    }

    private boolean isToBeAskedAbout() {
        return shop.db()
                .sql("select ask_at is not null from order_states where order_id = ?::uuid")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    /** Made for a version of the order that its own record does not have. */
    private ShipmentSnapshot parcel(UUID orderId, int sequence, int mugs, ShipmentStatus status) {
        long version = Versions.next(0, Instant.now());
        var plan = new ShipmentSnapshot.InForce(
                "web-" + orderId,
                ShipmentKind.OUTBOUND,
                Instruction.SHIP,
                List.of(new ParcelLine(mug, mugs)),
                false,
                null,
                null,
                null,
                null);
        return new ShipmentSnapshot(
                Ids.next(),
                version,
                orderId,
                version,
                status,
                null,
                "USPS",
                Shop.unique("CODE"),
                delivery.snapshot(id, status).shipTo(),
                null,
                null,
                sequence,
                plan,
                false,
                false,
                0,
                null,
                null,
                null,
                null,
                null,
                false);
    }

    private static Listed.Entry entryOf(ShipmentSnapshot report) {
        return new Listed.Entry(report.id(), report.orderId(), report.sequence(), report.version());
    }
}
