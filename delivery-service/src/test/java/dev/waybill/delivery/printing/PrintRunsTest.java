package dev.waybill.delivery.printing;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Packer;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.servicekit.access.Role;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrintRunsTest {

    private final Depot depot = Depot.ownFleet();
    private final Api ann = depot.as("ann", Role.ADMIN);
    private final Api bob = depot.as("bob", Role.ADMIN);
    private final List<TestOrder> orders =
            Stream.generate(() -> depot.labelled(anOrder())).limit(3).toList();
    private final List<String> ids = all("id");
    private final List<String> codes = all("trackingCode");
    private final Map<String, ?> selection = Map.of(
            "labels",
            IntStream.range(0, 3)
                    .mapToObj(n -> Map.of("shipmentId", ids.get(n), "trackingCode", codes.get(n)))
                    .toList());

    @Test
    void the_second_who_prints_a_selection_is_told_who_has_it() {
        ann.post("/print-runs", selection).expect(201);

        assertThat(bob.post("/print-runs", selection)
                        .expect(409, "already_printed")
                        .text("/detail"))
                .contains(depot.field(orders.get(0), "reference") + " was printed by ann");
        ann.post("/print-runs", selection).expect(409, "already_printed");
        bob.post("/labels", Map.of("ids", ids)).expect(409, "already_printed");
        ann.post("/labels", Map.of("ids", ids)).expect(200);
        bob.post("/labels", Map.of("ids", ids, "again", true)).expect(200);
    }

    @Test
    void of_people_who_print_at_once_one_gets_each_label() throws Exception {
        List<Api> people = List.of(ann, bob, depot.api());

        List<Reply> files = AtOnce.run(3, n -> people.get(n).post("/labels", Map.of("ids", ids.subList(n, 3))));

        List<String> printed = new ArrayList<>();
        for (Reply file : files) {
            printed.addAll(file.status() == 200 ? Pdfs.barcodes(file.bytes()) : List.of());
        }
        assertThat(printed).containsExactlyInAnyOrderElementsOf(codes);
    }

    @Test
    void what_was_cancelled_or_replaced_since_it_was_shown_is_left_out_and_named() throws Exception {
        depot.send(orders.get(0).cancelled(), orders.get(1).at("2 Side St").accepted());

        Reply run = ann.post("/print-runs", selection).expect(201);

        assertThat(run.at("/leftOut").findValuesAsString("title"))
                .isEqualTo(all("reference").subList(0, 2));
        assertThat(run.at("/leftOut").findValuesAsString("why"))
                .containsExactly("was cancelled", "has got another label");
        assertThat(Pdfs.barcodes(
                        ann.get("/print-runs/" + run.text("/id") + "/file").bytes()))
                .containsExactly(codes.get(2));
        assertThat(depot.field(orders.get(1), "printedAt")).isEmpty();
    }

    @Test
    void a_parcel_that_a_packer_has_is_left_to_that_packer() {
        Packer pat = Packer.at(depot);
        pat.scan(codes.get(0)).expect(200);

        assertThat(ann.post("/print-runs", selection).text("/leftOut/0/why"))
                .isEqualTo("is at the bench with " + pat.name());
    }

    @Test
    void a_run_is_printed_again_from_a_label_on_without_those_that_are_void_by_then() throws Exception {
        String run = "/print-runs/" + ann.post("/labels", Map.of("ids", ids)).header("Waybill-Print-Run");
        assertThat(Pdfs.barcodes(bob.get(run + "/file?from=2").bytes())).isEqualTo(codes.subList(1, 3));

        depot.send(orders.get(1).cancelled());

        assertThat(Pdfs.barcodes(bob.get(run + "/file").bytes())).containsExactly(codes.get(0), codes.get(2));
        assertThat(bob.get(run).text("/labels/1/problem")).isEqualTo("was cancelled");
        assertThat(Packer.at(depot).callBackOf(orders.get(1))).isPresent();
        assertThat("/print-runs/" + bob.get("/print-runs").text("/items/0/id")).isEqualTo(run);
    }

    private List<String> all(String field) {
        return orders.stream().map(order -> depot.field(order, field)).toList();
    }
}
