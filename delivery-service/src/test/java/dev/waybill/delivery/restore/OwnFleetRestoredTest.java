package dev.waybill.delivery.restore;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Restores;
import dev.waybill.delivery.TestOrder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class OwnFleetRestoredTest {

    private final Depot depot = Depot.ownFleet();
    private final Restores restores = new Restores(depot);

    @AfterEach
    void forget() {
        restores.forget();
    }

    @Test
    void no_label_is_made_or_printed_until_the_orders_have_been_sent_again() {
        TestOrder old = depot.labelled(anOrder());
        TestOrder fresh = anOrder();
        restores.asACopy();

        depot.send(fresh.accepted());

        assertThat(depot.field(fresh, "status")).isEqualTo("pending");
        restores.print(old).expect(503, "restoring");
        restores.answer(null);
        depot.awaitStatus(fresh, "labelled");
        restores.print(old).expect(200);
    }

    @Test
    void labels_that_the_order_knows_are_adopted_and_a_printed_one_is_never_offered_again() {
        TestOrder printedSince = depot.labelled(anOrder());
        TestOrder printed = anOrder();
        TestOrder unprinted = anOrder();
        Runnable restore = restores.backUp(printedSince, printed, unprinted);
        restores.print(printedSince).expect(200);
        restores.print(depot.labelled(printed)).expect(200);
        String code = depot.field(depot.labelled(unprinted), "trackingCode");
        var heard = Stream.of(printedSince, printed, unprinted)
                .map(restores::asHeard)
                .toArray(OrderSnapshot[]::new);

        restore.run();
        restores.asACopy();
        restores.answer(null, heard);

        assertThat(Stream.of(printedSince, printed, unprinted).map(restores::offeredForPrinting))
                .allMatch(List::isEmpty);
        restores.print(unprinted).expect(409, "not_labelled");
        depot.api().post("/shipments/retry", Map.of("cause", "rebuilt")).expect(200);
        assertThat(restores.offeredForPrinting(unprinted)).containsExactly(code);
        assertThat(restores.offeredForPrinting(printed)).isEmpty();
    }

    @Test
    void a_restart_stops_nothing_but_is_a_restore_if_the_order_service_has_heard_more() {
        TestOrder forgotten = anOrder();
        Runnable restore = restores.backUp(forgotten);
        OrderSnapshot heard = restores.asHeard(depot.labelled(forgotten));
        restores.asARestart();
        restores.print(depot.labelled(anOrder())).expect(200);
        restores.answer(null, heard);
        assertThat(restores.footing().restoredAt()).isNull();

        restore.run();
        restores.asARestart();
        restores.answer(null, heard);

        assertThat(restores.footing().restoredAt()).isNotNull();
        assertThat(depot.field(forgotten, "trackingCode"))
                .isEqualTo(heard.shipment().trackingCode());
    }

    @Test
    void after_both_were_restored_open_and_new_orders_wait_until_a_person_has_confirmed_them() {
        TestOrder open = depot.labelled(anOrder());
        TestOrder gone = depot.labelled(anOrder());
        TestOrder sentAgain = anOrder();
        restores.asACopy();
        restores.answer(Instant.now());

        depot.send(sentAgain.accepted());
        depot.scan(gone, "delivered").expect(200);

        depot.awaitAttention(open, "restored");
        depot.awaitAttention(sentAgain, "restored");
        assertThat(depot.field(sentAgain, "trackingCode")).isEmpty();
        assertThat(depot.field(gone, "attention")).isEmpty();
        depot.api().post("/shipments/retry", Map.of("cause", "restored")).expect(200);
        depot.awaitStatus(sentAgain, "labelled");
        assertThat(restores.offeredForPrinting(open)).hasSize(1);
        assertThat(depot.field(depot.labelled(anOrder()), "attention")).isEmpty();
    }

    @Test
    void a_second_order_with_a_known_reference_gets_no_label_until_it_is_retried() {
        TestOrder first = depot.labelled(anOrder());
        TestOrder wanted = anOrder();
        TestOrder unwanted = anOrder();

        depot.send(Restores.withReferenceOf(first, wanted), Restores.withReferenceOf(first, unwanted));

        assertThat(depot.awaitAttention(wanted, "duplicate_reference"))
                .contains(first.id().toString());
        assertThat(depot.field(wanted, "trackingCode")).isEmpty();
        depot.api().post(depot.path(wanted) + "/retry");
        depot.awaitStatus(wanted, "labelled");
        depot.send(unwanted.cancelled());
        depot.awaitStatus(unwanted, "voided");
        assertThat(depot.field(unwanted, "attention")).isEmpty();
    }

    @Test
    void an_order_that_was_rebuilt_without_its_reference_still_keeps_its_repeat_from_shipping() {
        TestOrder first = anOrder();
        Runnable restore = restores.backUp(first);
        ObjectNode rebuilt = JsonMapper.shared().valueToTree(restores.asHeard(depot.labelled(first)));
        rebuilt.putObject("metadata").set(OrderSnapshot.FORMER_REFERENCE, rebuilt.remove("reference"));
        TestOrder again = anOrder();
        restore.run();
        restores.asACopy();

        depot.send(Restores.withReferenceOf(first, again));
        restores.answer(null, JsonMapper.shared().treeToValue(rebuilt, OrderSnapshot.class));

        assertThat(depot.awaitAttention(again, "duplicate_reference"))
                .contains(first.id().toString());
        assertThat(depot.field(again, "trackingCode")).isEmpty();
        assertThat(depot.field(first, "trackingCode")).isNotEmpty();
    }
}
