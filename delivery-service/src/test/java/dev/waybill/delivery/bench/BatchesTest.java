package dev.waybill.delivery.bench;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Packer;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.setup.Setting;
import dev.waybill.servicekit.access.Role;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BatchesTest {

    private final Depot depot = Depot.ownFleet();
    private final Packer pat = Packer.at(depot);
    private final Packer sam = Packer.at(depot);

    @BeforeEach
    void begin() {
        Packer.clearTheShelves(depot);
    }

    @AfterEach
    void putTheSetupBack() {
        new Setting(depot).putBack();
    }

    @Test
    void express_comes_first_then_the_oldest_whether_it_has_its_label_or_not() {
        new Setting(depot).method("Weighed", Map.of("carrier", "own_fleet", "buy", "at_packing"));
        TestOrder oldest = anOrder().by("Weighed");
        depot.send(oldest.accepted());
        TestOrder labelled = depot.labelled(anOrder());
        TestOrder printed = depot.labelled(anOrder());
        TestOrder cancelled = depot.labelled(anOrder());
        depot.labelled(anOrder());
        TestOrder express = depot.labelled(anOrder().express());
        depot.send(
                cancelled.cancelled(),
                anOrder().shipAfter(Instant.now().plusSeconds(3600)).accepted());
        depot.api().post("/labels", Map.of("ids", idsOf(printed))).expect(200);
        assertThat(pat.api().get("/bench/waiting").body()).isEqualTo("{\"count\":4,\"express\":1}");

        assertThat(parcelsOf(pat.take(3).expect(201))).isEqualTo(idsOf(express, oldest, labelled));
        assertThat(pat.api().get("/bench/waiting").number("/count")).isEqualTo(1);
    }

    @Test
    void a_new_packer_with_a_removed_ones_name_does_not_inherit_their_batch() {
        TestOrder order = depot.labelled(anOrder());
        String batch = "/bench/batches/" + pat.take(1).expect(201).number("/number");

        var namesake = new Packer(depot, pat.name(), depot.asNamesake(pat.name(), Role.PACKER));

        assertThat(namesake.api().getAll("/bench/batches")).isEmpty();
        namesake.api().get("/bench/batches/current").expect(404);
        namesake.api().get(batch).expect(404);
        namesake.check(order, "MUG", 1).expect(404);
        TestOrder next = depot.labelled(anOrder());
        assertThat(parcelsOf(namesake.take(1).expect(201))).isEqualTo(idsOf(next));
    }

    @Test
    void packers_and_tabs_that_ask_at_once_never_get_the_same_parcel() {
        depot.send(Stream.generate(() -> anOrder().accepted()).limit(30).toArray(OrderSnapshot[]::new));
        List<Packer> packers = List.of(pat, sam, Packer.at(depot), Packer.at(depot));

        List<Reply> replies = AtOnce.run(8, n -> packers.get(n % 4).take(7));

        assertThat(replies.stream().filter(reply -> reply.status() != 201).map(Reply::code))
                .hasSize(4)
                .containsOnly("batch_unfinished");
        assertThat(replies.stream().filter(reply -> reply.status() == 201).flatMap(reply -> parcelsOf(reply).stream()))
                .hasSize(28)
                .doesNotHaveDuplicates();
    }

    @Test
    void a_batch_that_was_left_goes_to_the_next_packer_who_checks_it_anew() throws Exception {
        TestOrder order = depot.labelled(anOrder());
        long batch = pat.take(5).number("/number");
        pat.check(order, "MUG", 1).expect(200);
        String slip = pat.slipOf(order);
        sam.take(5).expect(409, "nothing_waiting");
        assertThat(sam.scan(slip).expect(409, "at_the_bench").text("/detail")).contains(pat.name());

        depot.db()
                .sql("update batches set worked_at = now() - interval '61 minutes' where number = ?")
                .param(batch)
                .update();

        assertThat(parcelsOf(sam.take(5))).isEqualTo(idsOf(order));
        assertThat(sam.api().get(sam.path(order)).number("/lines/0/checked")).isZero();
        pat.check(order, "MUG", 1).expect(404);
        assertThat(pat.scan(slip).expect(409).text("/detail")).contains(sam.name());
    }

    @Test
    void a_batch_that_is_given_back_is_free_at_once() {
        TestOrder order = depot.labelled(anOrder());
        String batch = "/bench/batches/" + pat.take(5).number("/number");

        depot.api().post(batch + "/give-back").expect(200);

        pat.check(order, "MUG", 1).expect(409, "given_back");
        assertThat(parcelsOf(sam.take(5))).isEqualTo(idsOf(order));
    }

    @Test
    void the_office_cannot_pack_what_a_packer_is_filling_but_can_correct_its_weight() {
        TestOrder order = depot.labelled(anOrder());
        String pack = depot.path(order) + "/pack";
        pat.take(5).expect(201);
        pat.check(order, "MUG", 1).expect(200);

        Reply refused = depot.api().post(pack, Map.of("weightGrams", 800)).expect(409, "at_the_bench");

        assertThat(refused.text("/detail")).contains(pat.name());
        assertThat(pat.step(order)).isEqualTo("check");
        pat.check(order, "MUG", 1).expect(200);
        pat.weigh(order, 80).expect(202);
        depot.api().post(pack, Map.of("weightGrams", 800)).expect(202);
    }

    @Test
    void a_packer_reaches_nothing_of_another_by_changing_an_id() throws Exception {
        TestOrder order = depot.labelled(anOrder());
        String batch = "/bench/batches/" + pat.take(5).number("/number");
        pat.finish(order);
        TestOrder nobodys = depot.labelled(anOrder());

        for (TestOrder other : List.of(order, nobodys)) {
            Stream.of("", "/label", "/papers")
                    .forEach(route -> sam.api().get(sam.path(other) + route).expect(404));
            Stream.of("taken-out", "start-over", "missing", "print")
                    .forEach(step -> sam.does(other, step).expect(404));
            sam.check(other, "MUG", 1).expect(404);
            sam.weigh(other, 1).expect(404);
            sam.pull(other, "held").expect(404);
            sam.api().get(depot.path(other) + "/packing-slip").expect(404);
            sam.api().post("/pick-lists", Map.of("shipmentIds", idsOf(other))).expect(404);
        }
        Stream.of("", "/papers", "/labels")
                .forEach(route -> sam.api().get(batch + route).expect(404));
        sam.api().post(batch + "/give-back").expect(404);
        assertThat(sam.api().getAll("/bench/batches")).isEmpty();
        pat.api().get(depot.path(order) + "/packing-slip").expect(200);
        pat.api().post(depot.path(order) + "/pack", Map.of("weightGrams", 1)).expect(403);
    }

    @Test
    void the_pick_list_sums_by_product_and_each_slip_scans() throws Exception {
        TestOrder first = depot.labelled(
                anOrder().of(Parcels.CODED_MUGS, Parcels.UNWEIGHED_CARD).noting("Gift wrap", "Ring twice"));
        TestOrder second = depot.labelled(anOrder());
        TestOrder cancelled = depot.labelled(anOrder());
        String batch = "/bench/batches/" + pat.take(5).number("/number");
        depot.send(cancelled.cancelled());

        byte[] list = pat.api()
                .post("/pick-lists", Map.of("shipmentIds", idsOf(first, second, cancelled)))
                .expect(200)
                .bytes();
        assertThat(Pdfs.text(list))
                .contains(
                        "1 × CARD Card 1",
                        "4 × MUG Mug 5601234567890 2",
                        "Nothing is picked for " + depot.field(cancelled, "reference"));
        assertThat(Pdfs.text(pat.api().get(batch + "/papers").bytes()))
                .contains("Pick list of batch", "Gift wrap", "Ada Example", "no. 2")
                .doesNotContain("12.50", "no. 3");

        List<String> slips =
                Pdfs.barcodes(pat.api().get(batch + "/papers?from=2").bytes());
        assertThat(slips).hasSize(1);
        assertThat(pat.scan(slips.get(0)).text("/parcel/shipment/id")).isEqualTo(depot.field(second, "id"));
    }

    @Test
    void its_printed_labels_come_again_whole_or_from_one_on() throws Exception {
        List<TestOrder> orders =
                Stream.generate(() -> depot.labelled(anOrder())).limit(4).toList();
        String labels = "/bench/batches/" + pat.take(5).number("/number") + "/labels";
        for (TestOrder order : orders.subList(0, 3)) {
            pat.finish(order);
        }
        List<String> codes =
                orders.stream().map(order -> depot.field(order, "trackingCode")).toList();

        assertThat(Pdfs.barcodes(pat.api().get(labels).bytes())).isEqualTo(codes.subList(0, 3));
        assertThat(Pdfs.barcodes(pat.api().get(labels + "?from=2").bytes())).isEqualTo(codes.subList(1, 3));
        pat.api().get(labels + "?from=4").expect(409, "not_labelled");
    }

    private List<String> idsOf(TestOrder... orders) {
        return Stream.of(orders).map(order -> depot.field(order, "id")).toList();
    }

    private static List<String> parcelsOf(Reply batch) {
        return batch.json().findValuesAsString("shipmentId");
    }
}
