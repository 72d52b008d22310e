package dev.waybill.delivery.shipment;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LabelsTest {

    private final Depot depot = Depot.ownFleet();
    private final Api packer = depot.api().withKey(TestKeys.WORKER);

    @Test
    void a_label_is_four_by_six_and_its_barcode_scans() throws Exception {
        TestOrder order = depot.labelled(anOrder().express());

        Reply label = packer.get(depot.path(order) + "/label").expect(200);

        assertThat(label.header("Content-Type")).isEqualTo("application/pdf");
        assertThat(Pdfs.pageSizes(label.bytes())).containsExactly("4x6");
        assertThat(Pdfs.barcodes(label.bytes())).containsExactly(depot.field(order, "trackingCode"));
        assertThat(Pdfs.text(label.bytes()))
                .contains("Harbour Goods", "Ada Example", "Portland ME 04101", "EXPRESS", "0.700 kg");
    }

    @Test
    void a_name_that_cannot_be_printed_says_why_and_a_correction_labels_it() {
        TestOrder order = anOrder().named(TestOrder.UNPRINTABLE_NAME);
        depot.send(order.accepted());

        assertThat(depot.awaitAttention(order, "unprintable")).contains("Noto Sans Tolong Siki");
        assertThat(packer.get(depot.path(order) + "/label")
                        .expect(409, "not_labelled")
                        .text("/detail"))
                .contains("Noto Sans Tolong Siki");

        depot.labelled(order.named("Taro Yamada"));
        assertThat(depot.field(order, "attention")).isEmpty();
    }

    @Test
    void many_labels_print_as_one_pdf_and_leave_the_ready_list() throws Exception {
        TestOrder first = depot.labelled(anOrder());
        TestOrder second = depot.labelled(anOrder());
        TestOrder cancelled = depot.labelled(anOrder());
        List<String> ids = Stream.of(second, cancelled, first, second)
                .map(order -> depot.field(order, "id"))
                .toList();
        assertThat(readyToPrint()).containsAll(ids);
        depot.send(cancelled.cancelled());

        Reply pdf = packer.post("/labels", Map.of("ids", ids)).expect(200);

        assertThat(Pdfs.barcodes(pdf.bytes()))
                .containsExactly(depot.field(second, "trackingCode"), depot.field(first, "trackingCode"));
        assertThat(pdf.header("Waybill-Skipped")).isEqualTo("1");
        assertThat(readyToPrint()).doesNotContainAnyElementsOf(ids);
        depot.send(first.at("2 Side St").accepted());
        assertThat(readyToPrint()).contains(depot.field(first, "id"));
    }

    @Test
    void a_print_run_needs_a_label_and_a_key_that_may_change_things() {
        var unknown = Map.of("ids", List.of(UUID.randomUUID()));

        packer.post("/labels", unknown).expect(409, "not_labelled");
        packer.post("/labels", Map.of("ids", List.of())).expect(422);
        packer.withKey(TestKeys.VIEWER).post("/labels", unknown).expect(403);
    }

    @Test
    void a_picker_gets_express_first_and_cannot_print_what_was_cancelled_or_replaced_meanwhile() {
        TestOrder cancelled = depot.labelled(anOrder());
        TestOrder corrected = depot.labelled(anOrder());
        TestOrder express = depot.labelled(anOrder().express());
        depot.send(cancelled.cancelled(), corrected.at("2 Side St").accepted());

        List<String> links =
                List.copyOf(packer.post("/queues/pick/next", Map.of("max", 1000))
                                .expect(200)
                                .at("/jobs")
                                .values())
                        .stream()
                        .map(job -> job.get("payload"))
                        .filter(pick -> Stream.of(cancelled, corrected, express)
                                .anyMatch(order -> order.id()
                                        .toString()
                                        .equals(pick.get("orderId").asString())))
                        .map(pick -> pick.get("label").asString().replace("/api/v1", ""))
                        .toList();

        assertThat(links).hasSize(4);
        assertThat(links.get(0)).startsWith(depot.path(express));
        packer.get(links.get(0)).expect(200);
        packer.get(links.get(1)).expect(409, "label_voided");
        packer.get(links.get(2)).expect(409, "label_replaced");
        packer.get(links.get(3)).expect(200);
    }

    private List<String> readyToPrint() {
        return packer.getAll("/shipments?status=labelled&printed=false").stream()
                .map(shipment -> shipment.get("id").asString())
                .toList();
    }
}
