package dev.waybill.delivery.packing;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.setup.Setting;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OwnFleetPackingTest {

    private final Depot depot = Depot.ownFleet();
    private final Api api = depot.api();
    private final Setting setting = new Setting(depot);

    @AfterEach
    void putBack() {
        setting.putBack();
    }

    @Test
    void the_label_comes_at_packing_and_other_figures_replace_it() {
        setting.box("Small", 20, 100);
        setting.method("Van", Map.of("carrier", "own_fleet", "buy", "at_packing"));
        TestOrder order = anOrder().by("Van");
        depot.send(order.accepted());
        assertThat(depot.field(order, "status")).isEqualTo("packing");

        String first = pack(order, 900).expect(202).text("/trackingCode");

        assertThat(pack(order, 900).text("/trackingCode")).isEqualTo(first);
        assertThat(pack(order, 950).text("/trackingCode")).isNotEqualTo(first);
        assertThat(depot.shipment(order).get("weightGrams").asInt()).isEqualTo(950);
        assertThat(depot.field(order, "box")).isEqualTo("Small");
        eventually(() -> assertThat(depot.reports(order))
                .extracting(ShipmentSnapshot::packed)
                .containsExactly(false, true, true));

        depot.scan(order, "in_transit").expect(200);

        pack(order, 1000).expect(409, "not_changeable");
    }

    @Test
    void a_parcel_on_hold_can_be_given_another_method_and_gets_no_label_until_it_is_released() {
        setting.method("Van", Map.of("carrier", "own_fleet", "buy", "at_packing"));
        setting.method("Bike", Map.of("carrier", "own_fleet"));
        TestOrder order = anOrder().by("Van");
        depot.send(order.accepted());
        depot.send(order.planned(TestOrder.parcel(1, 2, Instruction.WAIT)));

        api.post(depot.path(order) + "/method", Map.of("method", "Bike")).expect(202);
        assertThat(depot.field(order, "status")).isEqualTo("pending");

        depot.send(order.planned(TestOrder.parcel(1, 2, Instruction.SHIP)));
        assertThat(List.of(depot.field(order, "status"), depot.field(order, "method")))
                .containsExactly("labelled", "Bike");
    }

    @Test
    void other_lines_have_to_be_packed_anew_and_the_old_parcel_pulled() {
        setting.box("Small", 20, 100);
        setting.method("Van", Map.of("carrier", "own_fleet", "buy", "at_packing"));
        TestOrder order = anOrder().by("Van");
        depot.send(order.accepted());
        pack(order, 900).expect(202);

        depot.send(order.planned(TestOrder.parcel(1, 2, Instruction.WAIT)));
        assertThat(depot.field(order, "status")).isEqualTo("pending");
        depot.send(order.planned(TestOrder.parcel(1, 1, Instruction.SHIP)));

        assertThat(List.of(
                        depot.field(order, "status"),
                        depot.field(order, "attentionCause"),
                        depot.field(order, "packedAt")))
                .containsExactly("packing", "repack", "");
    }

    @Test
    void what_the_order_tells_the_packer_and_the_driver_is_shown_printed_and_erased() throws Exception {
        TestOrder order = anOrder().of(Parcels.CODED_MUGS).noting("Gift wrap", "Ring twice");
        depot.send(order.planned(TestOrder.collecting(2, Parcels.usd("25.00"))));
        String first = depot.field(order, "trackingCode");

        depot.send(order.planned(TestOrder.collecting(2, Parcels.usd("20.00"))));

        assertThat(depot.field(order, "trackingCode"))
                .as("a label with the old amount")
                .isNotEqualTo(first);
        assertThat(depot.shipment(order).toString()).contains("Gift wrap", "Ring twice", "20.00", "5601234567890");
        assertThat(Pdfs.text(api.get(depot.path(order) + "/label").bytes())).contains("Ring twice", "20.00 USD");

        depot.scan(order, "delivered").expect(200);
        depot.send(order.erased(
                OrderStatus.DELIVERED,
                new ShipmentSummary(
                        UUID.fromString(depot.field(order, "id")), ShipmentStatus.DELIVERED, null, null, null)));

        assertThat(depot.db()
                        .sql("select shipments::text from shipments where order_id = ?")
                        .param(order.id())
                        .query(String.class)
                        .single())
                .doesNotContain("Gift wrap", "Ring twice", "collect");
    }

    @Test
    void a_label_comes_in_the_format_that_was_asked_for_or_not_at_all() {
        String label = depot.path(depot.labelled(anOrder())) + "/label?format=";

        assertThat(api.get(label + "zpl").expect(200).body()).startsWith("^XA");
        assertThat(api.get(label + "pdf").expect(200).body()).startsWith("%PDF");
        api.get(label + "epl").expect(422);
    }

    @Test
    void a_van_that_crosses_a_border_waits_for_no_papers_and_prints_them_once_it_can() throws Exception {
        TestOrder order = depot.labelled(anOrder().to(Parcels.YORK));
        String code = depot.field(order, "trackingCode");
        api.get(depot.path(order) + "/papers").expect(409, "no_papers");

        api.post(
                        depot.path(order) + "/customs",
                        Map.of("items", List.of(Map.of("sku", "MUG", "hsCode", "6912.00", "originCountry", "PT"))))
                .expect(202);

        assertThat(Pdfs.text(api.get(depot.path(order) + "/label").bytes())).contains("6912.00", "25.00");
        assertThat(api.get("/audit?subject=" + depot.field(order, "id")).json().findValuesAsString("to"))
                .contains("6912.00", "PT");
        assertThat(depot.field(order, "trackingCode")).isEqualTo(code);
    }

    @Test
    void a_manifest_takes_each_parcel_once_when_it_is_packed_and_a_return_goes_on_no_list() throws Exception {
        api.post("/manifests").expect(202);
        TestOrder order = anOrder();
        depot.send(
                order.planned(TestOrder.parcel(1, 2, Instruction.SHIP), TestOrder.comingBack(2, 1, Instruction.SHIP)));
        Map<String, JsonNode> byKind = api.get("/shipments?orderId=" + order.id()).items().stream()
                .collect(toMap(parcel -> parcel.get("kind").stringValue(), parcel -> parcel));
        String out = byKind.get("outbound").get("trackingCode").stringValue();
        String back = byKind.get("return").get("trackingCode").stringValue();

        assertThat(api.post("/manifests").expect(202).items()).isEmpty();
        api.post("/shipments/" + byKind.get("outbound").get("id").stringValue() + "/pack", Map.of("weightGrams", 800))
                .expect(202);

        List<JsonNode> made = AtOnce.run(
                        4, caller -> api.post("/manifests").expect(202).items())
                .stream()
                .flatMap(List::stream)
                .toList();

        assertThat(made).hasSize(1);
        assertThat(Pdfs.text(api.get("/manifests/" + made.get(0).get("id").stringValue() + "/file")
                        .bytes()))
                .contains(out)
                .doesNotContain(back);
        assertThat(api.get("/shipments?printed=false&orderId=" + order.id()).body())
                .contains(out)
                .doesNotContain(back);
        assertThat(depot.db()
                        .sql("select payload from messaging.jobs where queue = 'pick'")
                        .query(String.class)
                        .list()
                        .toString())
                .contains(out)
                .doesNotContain(back);
        assertThat(Pdfs.text(
                        api.get("/shipments/" + byKind.get("return").get("id").stringValue() + "/label")
                                .bytes()))
                .containsIgnoringCase("return");
    }

    private Reply pack(TestOrder order, int grams) {
        return api.post(depot.path(order) + "/pack", Map.of("box", "small", "weightGrams", grams));
    }
}
