package dev.waybill.delivery.bench;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Instruction;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Packer;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PackParcelsTest {

    private final Depot depot = Depot.ownFleet();
    private final Packer pat = Packer.at(depot);
    private final TestOrder order = anOrder();

    @Test
    void a_wrong_a_missing_and_an_extra_item_are_stopped_and_only_a_right_box_gets_its_label() throws Exception {
        depot.labelled(order.of(Parcels.CODED_MUGS, Parcels.UNWEIGHED_CARD));
        pat.scan(pat.slipOf(order)).expect(200);

        assertThat(pat.check(order, "KETTLE", 1).text("/stray")).isEqualTo("KETTLE does not belong in this parcel.");
        pat.check(order, "CARD", 1).expect(409, "wrong_step");
        pat.does(order, "taken-out").expect(200);
        pat.check(order, "5601234567890", 2).expect(200);
        assertThat(pat.weigh(order, 800).expect(409, "wrong_step").text("/detail"))
                .contains("lacks 1 × CARD");
        pat.does(order, "print").expect(409, "wrong_step");
        pat.api().get(pat.path(order) + "/label").expect(409, "wrong_step");
        assertThat(pat.api()
                        .post(pat.path(order) + "/checks", Map.of("line", 2))
                        .text("/step"))
                .isEqualTo("weigh");
        assertThat(pat.check(order, "MUG", 1).text("/stray")).startsWith("Too many");
        pat.weigh(order, 800).expect(409, "wrong_step");
        pat.does(order, "taken-out").expect(200);
        pat.keepLabel(order).expect(409, "no_weight");

        assertThat(pat.weigh(order, 800).expect(202).text("/step")).isEqualTo("print");
        assertThat(pat.does(order, "print").text("/step")).isEqualTo("done");
        pat.does(order, "print").expect(409, "wrong_step");
        assertThat(Pdfs.barcodes(pat.api().get(pat.path(order) + "/label").bytes()))
                .containsExactly(depot.field(order, "trackingCode"));
        Depot.eventually(
                () -> assertThat(depot.reports(order)).last().matches(report -> report.packed() && report.printed()));
        assertThat(Packer.at(depot)
                        .scan(pat.slipOf(order))
                        .expect(409, "already_printed")
                        .text("/detail"))
                .contains(pat.name());
    }

    @Test
    void a_scan_from_a_stale_tab_or_sent_twice_counts_no_second_time() throws Exception {
        depot.labelled(order);
        long shown = pat.scan(pat.slipOf(order)).number("/parcel/version");
        Api tab = pat.api().withHeader("If-Match", "\"" + shown + "\"");

        List<Reply> both = AtOnce.run(2, n -> tab.post(pat.path(order) + "/checks", Map.of("code", "MUG")));

        assertThat(both).extracting(Reply::status).containsExactlyInAnyOrder(200, 412);
        assertThat(pat.api().get(pat.path(order)).number("/lines/0/checked")).isEqualTo(1);
    }

    @Test
    void a_plan_that_changes_after_the_slip_needs_new_checks_and_a_new_slip() throws Exception {
        depot.labelled(order);
        String old = pat.slipOf(order);
        pat.fill(order);

        depot.send(order.planned(TestOrder.parcel(1, 3, Instruction.SHIP)));

        Reply scan = pat.scan(old).expect(200);
        assertThat(scan.at("/outdated").asBoolean()).isTrue();
        assertThat(scan.number("/parcel/lines/0/checked")).isZero();
        pat.check(order, "MUG", 3).expect(200);
        pat.keepLabel(order).expect(409, "slip_outdated");
        assertThat(pat.slipOf(order)).isNotEqualTo(old);
        pat.keepLabel(order).expect(202);
    }

    @Test
    void what_was_checked_before_a_hold_is_checked_again_after_it() throws Exception {
        pat.fill(depot.labelled(order));

        depot.send(order.planned(TestOrder.parcel(1, 2, Instruction.WAIT)));
        assertThat(pat.step(order)).isEqualTo("withdrawn");
        pat.weigh(order, 800).expect(409, "wrong_step");
        depot.send(order.planned(TestOrder.parcel(1, 2, Instruction.SHIP)));

        assertThat(pat.step(order)).isEqualTo("check");
    }

    @Test
    void an_item_that_cannot_be_found_goes_to_the_office_and_to_no_other_packer() throws Exception {
        Packer.clearTheShelves(depot);
        depot.labelled(order);
        pat.take(1).expect(201);
        pat.check(order, "MUG", 1).expect(200);

        assertThat(pat.does(order, "missing").text("/step")).isEqualTo("put_aside");

        assertThat(depot.awaitAttention(order, "item_missing")).contains("1 × MUG");
        pat.take(1).expect(409, "nothing_waiting");
        depot.api().post(depot.path(order) + "/retry").expect(200);
        assertThat(pat.step(order)).isEqualTo("check");
    }

    @Test
    void a_parcel_of_2000_lines_has_its_slip_and_is_checked_in_one_step() throws Exception {
        depot.labelled(order.large());
        pat.scan(pat.slipOf(order)).expect(200);

        assertThat(pat.check(order, "BOLT", 2000).text("/step")).isEqualTo("weigh");
    }

    @Test
    void a_box_that_is_cancelled_after_packing_is_called_back_until_somebody_has_pulled_it() throws Exception {
        pat.finish(depot.labelled(order));
        String label = depot.field(order, "trackingCode");
        assertThat(pat.callBackOf(order)).isEmpty();

        depot.send(order.planned(TestOrder.parcel(1, 2, Instruction.WAIT)));
        assertThat(pat.callBackOf(order).orElseThrow().get("reason").asString()).isEqualTo("held");
        depot.send(order.cancelled());

        Packer sam = Packer.at(depot);
        assertThat(sam.scan(label).text("/parcel/callBack/trackingCode")).isEqualTo(label);
        sam.pull(order, "held").expect(412);
        sam.pull(order, "cancelled").expect(200);
        assertThat(pat.callBackOf(order)).isEmpty();
        assertThat(depot.field(order, "attention")).isEmpty();
    }

    @Test
    void a_box_with_a_new_address_gets_its_new_label_only_once_the_old_one_is_off() throws Exception {
        Packer.clearTheShelves(depot);
        pat.finish(depot.labelled(order));
        Packer sam = Packer.at(depot);

        depot.send(order.at("2 Side St").accepted());

        sam.take(1).expect(409, "nothing_waiting");
        pat.does(order, "print").expect(409, "wrong_step");
        pat.pull(order, "relabel").expect(200);
        pat.does(order, "print").expect(200);
        assertThat(Pdfs.text(pat.api().get(pat.path(order) + "/label").bytes())).contains("2 Side St");
    }

    @Test
    void a_box_with_other_items_is_packed_anew_and_the_office_can_say_that_it_was_pulled() throws Exception {
        pat.finish(depot.labelled(order));

        depot.send(order.planned(TestOrder.parcel(1, 1, Instruction.SHIP)));
        assertThat(pat.callBackOf(order).orElseThrow().get("reason").asString()).isEqualTo("changed");
        depot.api().post(depot.path(order) + "/retry").expect(200);

        assertThat(pat.step(order)).isEqualTo("check");
    }

    @Test
    void nothing_is_called_back_that_was_never_packed_or_that_its_packer_weighs_again() throws Exception {
        pat.finish(depot.labelled(order));
        TestOrder untouched = depot.labelled(anOrder());

        assertThat(pat.weigh(order, 950).text("/step")).isEqualTo("print");
        depot.send(untouched.cancelled());

        assertThat(pat.callBackOf(order)).isEmpty();
        assertThat(pat.callBackOf(untouched)).isEmpty();
    }
}
