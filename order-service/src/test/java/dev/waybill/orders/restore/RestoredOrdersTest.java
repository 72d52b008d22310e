package dev.waybill.orders.restore;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.sync.AllParcels;
import dev.waybill.contracts.sync.ListWanted;
import dev.waybill.contracts.sync.Listed;
import dev.waybill.contracts.sync.Plans;
import dev.waybill.contracts.sync.PlansWanted;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.Shop;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The shared shop is made to believe that its database was restored, and delivery shows what it would have lost. */
class RestoredOrdersTest {

    private static final JsonMapper JSON = JsonMapper.shared();

    private final Shop shop = Shop.shared();
    private final DeliveryDesk delivery = shop.delivery();
    private final String mug = shop.product(10);

    @AfterEach
    void forget() {
        shop.db()
                .sql("update service_kit.continuity set gap_from = null, restored = false, restored_at = null")
                .update();
        shop.bean(Directory.class).refresh();
    }

    @Test
    void no_plan_changes_until_a_list_that_was_asked_for_since_shows_nothing_missing() {
        String old = shop.placed(anOrder().line(mug, 1));
        restore();
        String fresh = shop.placed(anOrder().line(mug, 1));
        delivery.report(fresh, ShipmentStatus.LABELLED);
        ShipmentSnapshot missed = delivery.snapshot(old, ShipmentStatus.LABELLED);

        delivery.send(Listed.TOPIC, "", new Listed(List.of(), true, 0, null, null));
        list(null, missed);
        delivery.send(List.of(missed));
        delivery.awaitHandled();

        shop.api().post("/orders/" + old + "/cancel").expect(503, "restoring");
        assertThat(delivery.parcel(old, 1).id())
                .as("one parcel's report is not enough")
                .isNull();
        delivery.send(AllParcels.TOPIC, old, new AllParcels(missed.orderId(), List.of(missed)));
        delivery.awaitHandled();
        list(null, missed);
        Shop.eventually(() -> assertThat(delivery.topics(old)).contains("order.queried"));
        shop.api().post("/orders/" + old + "/cancel").expect(202);
    }

    @Test
    void after_a_restart_plans_change_but_holds_run_out_only_once_the_sides_have_compared() {
        String other = shop.placed(anOrder().line(mug, 1));
        shop.db().sql("update service_kit.continuity set mark = ''").update();
        String held = heldBriefly();

        shop.api().post("/orders/" + other + "/cancel").expect(202);
        awaitTimerPutOff(held);
        assertThat(shop.order(held).text("/status")).isEqualTo("on_hold");

        list(null);
        shop.awaitStatus(held, "cancelled");
    }

    @Test
    void after_both_were_restored_a_hold_waits_for_a_person() {
        shop.db().sql("update service_kit.continuity set mark = ''").update();
        String held = heldBriefly();
        awaitTimerPutOff(held);
        restore();

        list(Instant.now());

        assertThat(shop.timeline(held)).contains("restored");
        shop.api().post("/orders/" + held + "/release");
        shop.awaitStatus(held, "accepted");
    }

    @Test
    void a_restart_is_a_restore_if_delivery_knows_an_order_that_is_unknown_here() {
        String id = shop.placed(anOrder().line(mug, 1));
        String report = JSON.writeValueAsString(delivery.snapshot(id, ShipmentStatus.LABELLED));
        shop.db().sql("update service_kit.continuity set mark = ''").update();

        delivery.send(List.of(JSON.readValue(report.replace(id, Ids.next().toString()), ShipmentSnapshot.class)));
        delivery.awaitHandled();

        assertThat(footing().restored()).isTrue();
    }

    @Test
    void a_forgotten_order_whose_reference_was_sent_again_keeps_it_for_delivery() {
        String reference = "web-" + Ids.next();
        String again = shop.placed(anOrder().line(mug, 1).with("/reference", reference));
        UUID forgotten = Ids.next();
        ObjectNode report = JSON.valueToTree(delivery.snapshot(again, ShipmentStatus.LABELLED));
        report.put("id", Ids.next().toString()).put("orderId", forgotten.toString());
        report.withObject("/plan").put("reference", reference);

        delivery.send(
                AllParcels.TOPIC,
                forgotten.toString(),
                new AllParcels(forgotten, List.of(JSON.treeToValue(report, ShipmentSnapshot.class))));
        delivery.awaitHandled();

        OrderSnapshot rebuilt =
                JSON.treeToValue(shop.order(forgotten.toString()).at(""), OrderSnapshot.class);
        assertThat(rebuilt.reference()).isNull();
        assertThat(rebuilt.placedAs()).isEqualTo(reference);
    }

    @Test
    void delivery_is_sent_the_orders_that_changed_with_their_labels_and_whether_those_were_printed() {
        Instant from = footing().now();
        String id = shop.placed(anOrder().line(mug, 1));
        delivery.send(List.of(delivery.snapshot(id, 1, ShipmentStatus.LABELLED, true)));
        delivery.awaitHandled();
        UUID justBefore = Ids.lowestAt(Ids.timeOf(UUID.fromString(id)));

        delivery.send(PlansWanted.TOPIC, "", new PlansWanted(from, footing().now(), justBefore));

        assertThat(last(Plans.TOPIC, Plans.class, plans -> plans.wanted().from().equals(from))
                        .orders())
                .filteredOn(order -> order.id().toString().equals(id))
                .singleElement()
                .satisfies(
                        order -> assertThat(order.shipments().get(0).printed()).isTrue());
    }

    @Test
    void helping_a_restored_delivery_service_is_not_taken_for_a_restore_here() {
        Instant from = footing().now();
        String id = shop.placed(anOrder().line(mug, 1));
        delivery.report(id, ShipmentStatus.LABELLED);
        delivery.send(
                PlansWanted.TOPIC,
                "",
                new PlansWanted(from, footing().now(), Ids.lowestAt(Ids.timeOf(UUID.fromString(id)))));
        delivery.awaitHandled();

        ObjectNode report = JSON.valueToTree(delivery.snapshot(id, ShipmentStatus.IN_TRANSIT));
        delivery.send(
                ShipmentSnapshot.TOPIC,
                id,
                report.put("orderVersion", shop.order(id).number("/version")));

        shop.awaitStatus(id, "shipped");
        assertThat(shop.timeline(id)).doesNotContain("restored");
    }

    @Test
    void an_order_whose_report_is_parked_keeps_no_other_waiting() {
        String stuck = shop.placed(anOrder().line(mug, 1));
        delivery.send(ShipmentSnapshot.TOPIC, stuck, Map.of("note", "unusable"));
        delivery.awaitHandled();
        shop.db().sql("update service_kit.continuity set mark = ''").update();

        list(null, delivery.snapshot(stuck, ShipmentStatus.LABELLED));

        assertThat(footing().hasGap()).isFalse();
        assertThat(shop.db()
                        .sql("delete from messaging.parked_messages where subject = ?")
                        .param(stuck)
                        .update())
                .isOne();
    }

    private void restore() {
        shop.db()
                .sql("update service_kit.continuity set mark = '', identity = '{\"table\": 0}'")
                .update();
        assertThat(footing().restored()).isTrue();
    }

    private Footing footing() {
        return shop.bean(Continuity.class).footing();
    }

    private String heldBriefly() {
        return shop.placed(anOrder()
                .line(mug, 1)
                .with("/holdUntil", Instant.now().plusSeconds(2).toString()));
    }

    private void awaitTimerPutOff(String id) {
        Instant end = Instant.parse(shop.order(id).text("/holdUntil"));
        Shop.eventually(() -> assertThat(shop.db()
                        .sql(
                                "select run_at > ?::timestamptz + interval '500 ms' from messaging.jobs where queue = 'waybill.holds' and payload::text like ?")
                        .params(end.toString(), "%" + id + "%")
                        .query(Boolean.class)
                        .optional())
                .contains(true));
    }

    /** Answers the question about the open gap. */
    private void list(Instant deliveryRestoredAt, ShipmentSnapshot... changed) {
        Instant gap = footing().gapUntil();
        ListWanted wanted = last(ListWanted.TOPIC, ListWanted.class, it -> gap.equals(it.gap()));
        List<Listed.Entry> entries = Stream.of(changed)
                .map(it -> new Listed.Entry(it.id(), it.orderId(), it.sequence(), it.version()))
                .toList();
        delivery.send(Listed.TOPIC, "", new Listed(entries, true, 0, wanted.gap(), deliveryRestoredAt));
        delivery.awaitHandled();
    }

    private <T> T last(String topic, Class<T> type, Predicate<T> wanted) {
        Supplier<Optional<T>> sent = () -> shop
                .db()
                .sql("select body from queue_table.messages where topic = ? order by id desc")
                .param(topic)
                .query((row, number) ->
                        JSON.treeToValue(JSON.readTree(row.getBytes(1)).get("data"), type))
                .list()
                .stream()
                .filter(wanted)
                .findFirst();
        Shop.eventually(() -> assertThat(sent.get()).isPresent());
        return sent.get().orElseThrow();
    }
}
