package dev.waybill.orders.export;

import static dev.waybill.orders.OrderDraft.anOrder;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ExportTest {

    private final Shop shop = Shop.shared();
    private final Importer importer = new Importer(shop);
    private final String ref = Shop.unique("out");
    private final String mug = shop.product(1000);

    @Test
    void a_formula_and_a_phone_number_are_text_in_a_spreadsheet_and_survive_an_import() throws IOException {
        String id = shop.placed(anOrder()
                .line(mug, 3, "1.235")
                .line(mug, 1, "0")
                .with("/reference", ref)
                .with("/currency", "KWD")
                .with("/express", true)
                .with("/shipAfter", "2100-01-01T00:00:00Z")
                .with("/holdUntil", "2100-01-02T00:00:00Z")
                .with("/customer/name", "=1+1")
                .with("/customer/phone", "+12025550123")
                .with("/customer/smsUpdates", true)
                .with("/shipTo/street2", "@home, \"rear\"\n山田"));

        String file = export("?reference=" + ref);

        assertThat(rowsOf(file)).hasSize(2);
        assertThat(rowsOf(file).get(0).toMap())
                .containsAllEntriesOf(Map.of(
                        "name",
                        "'=1+1",
                        "phone",
                        "'+12025550123",
                        "postcode",
                        "'04101",
                        "unit_price",
                        "1.235",
                        "total",
                        "3.705"));
        assertThat(importer.run(file).counts()).isEqualTo("1 duplicate");
        assertThat(importer.run(file.replace(ref, ref + "-copy")).counts()).isEqualTo("1 created");
        assertThat(contentOf(importer.order(ref + "-copy")))
                .isEqualTo(contentOf(shop.order(id).json()));
    }

    @Test
    void importing_an_export_ships_nothing_twice() {
        String email = ref + "@example.com";
        shop.placed(anOrder().line(mug, 1).with("/customer/email", email).with("/shipTo/city", " Portland "));
        String corrected = shop.placed(
                anOrder().line(mug, 1).with("/customer/email", email).with("/reference", ref + "-corrected"));
        JsonNode elsewhere =
                anOrder().with("/shipTo/street1", "2 Side St").json().get("shipTo");
        shop.api().put("/orders/" + corrected + "/ship-to", elsewhere).expect(200);
        String cancelled = shop.placed(
                anOrder().line(mug, 1).with("/customer/email", email).with("/reference", ref + "-cancelled"));
        shop.api().post("/orders/" + cancelled + "/cancel").expect(202);

        String file = export("?q=" + email);

        assertThat(importer.run(file).counts()).isEqualTo("3 duplicate");
        assertThat(importer.run(file.replace("-cancelled", "-unknown")).places())
                .containsExactly("4 status closed");
        assertThat(importer.run(file.replace("1 Main St", "3 Main St")).places())
                .containsExactly("2 reference duplicate_reference");
        assertThat(shop.available(mug)).isEqualTo(997);
    }

    @Test
    void a_line_tells_its_parcels_and_how_many_units_have_left_and_come_back() throws IOException {
        String tea = shop.product(10);
        String id = shop.placed(
                anOrder().line(mug, 2).line(mug, 2, "0").line(tea, 1).with("/reference", ref));
        DeliveryDesk delivery = shop.delivery();
        delivery.split(id, mug, 1);
        delivery.report(id, 1, ShipmentStatus.DELIVERED);
        delivery.report(id, 2, ShipmentStatus.LABELLED);
        shop.api()
                .post(
                        "/orders/" + id + "/returns",
                        Map.of("reason", "Stale", "lines", List.of(Map.of("sku", tea, "quantity", 1))))
                .expect(202);
        shop.api()
                .post(
                        "/orders/" + id + "/returns/3/receive",
                        Map.of("lines", List.of(Map.of("sku", tea, "quantity", 1, "restock", false))))
                .expect(202);
        String first = delivery.parcel(id, 1).trackingCode();
        String both = first + "; " + delivery.parcel(id, 2).trackingCode();

        assertThat(cellsOf(export("?reference=" + ref), "parcels", "tracking_codes", "units_shipped", "units_returned"))
                .containsExactly(
                        List.of("1; 2", both, "2", "0"),
                        List.of("1; 2", both, "1", "0"),
                        List.of("1", first, "1", "1"));
    }

    @Test
    void a_replacement_is_listed_and_does_not_count_as_shipped_twice() throws IOException {
        String id = shop.placed(anOrder().line(mug, 2).with("/reference", ref));
        shop.delivery().report(id, ShipmentStatus.LOST);
        shop.api().post("/orders/" + id + "/reship", Map.of("reason", "Lost")).expect(202);
        shop.delivery().report(id, 2, ShipmentStatus.IN_TRANSIT);

        assertThat(cellsOf(export("?reference=" + ref), "parcels", "units_shipped"))
                .containsExactly(List.of("1; 2", "2"));
    }

    @Test
    void a_backordered_order_waits_again_where_it_is_imported() throws IOException {
        shop.placed(anOrder().line(mug, 1002).with("/waitForStock", true).with("/reference", ref));

        String file = export("?reference=" + ref);

        assertThat(cellsOf(file, "status", "wait_for_stock", "units_backordered"))
                .containsExactly(List.of("backordered", "true", "2"));
        assertThat(importer.run(file).counts()).isEqualTo("1 duplicate");
        String copy = file.replace(ref, ref + "-copy");
        assertThat(importer.run(copy.replace("wait_for_stock", "other")).places())
                .containsExactly("2 status not_open");
        assertThat(importer.run(copy).counts()).isEqualTo("1 created");
        assertThat(importer.order(ref + "-copy").get("status").asString()).isEqualTo("backordered");
    }

    @Test
    void an_order_that_is_partly_shipped_never_ships_again() {
        String id = shop.placed(anOrder().line(mug, 2).with("/reference", ref));
        shop.delivery().split(id, mug, 1);
        shop.delivery().report(id, 1, ShipmentStatus.IN_TRANSIT);

        String file = export("?reference=" + ref);

        assertThat(importer.run(file).counts()).isEqualTo("1 duplicate");
        String copy = file.replace(ref, ref + "-copy");
        assertThat(importer.run(copy).places()).containsExactly("2 status partly_shipped");
        assertThat(importer.run(copy.replace("partly_shipped", "accepted")).places())
                .containsExactly("2 units_shipped partly_shipped");
    }

    @Test
    void an_order_that_a_person_holds_is_not_placed_elsewhere() {
        String id =
                shop.placed(anOrder().line(mug, 1).with("/reference", ref).with("/holdUntil", "2100-01-02T00:00:00Z"));
        shop.api().post("/orders/" + id + "/release");
        shop.awaitStatus(id, "accepted");
        shop.api().post("/orders/" + id + "/hold").expect(202);

        String file = export("?reference=" + ref);

        assertThat(importer.run(file).counts()).isEqualTo("1 duplicate");
        assertThat(importer.run(file.replace(ref, ref + "-copy")).places()).containsExactly("2 status not_open");
    }

    @Test
    void an_edited_order_is_a_repeat_with_its_new_lines() {
        String id = shop.placed(anOrder().line(mug, 1).with("/reference", ref));
        shop.api()
                .put(
                        "/orders/" + id + "/lines",
                        Map.of("lines", List.of(Map.of("sku", mug, "quantity", 3, "unitPrice", "12.50"))))
                .expect(202);

        assertThat(importer.run(export("?reference=" + ref)).counts()).isEqualTo("1 duplicate");
    }

    @Test
    void it_has_the_filters_of_the_list_and_begins_with_the_oldest() throws IOException {
        List<String> references = importOrders(120);

        assertThat(rowsOf(export("?q=" + ref)))
                .extracting(row -> row.get("reference"))
                .isEqualTo(references);
        assertThat(export("?status=delivered&q=" + ref).substring(1))
                .startsWith(Importer.HEADER.strip())
                .hasLineCount(1);
        assertThat(shop.api()
                        .get("/exports/orders.csv?q=" + "x".repeat(300))
                        .expect(422)
                        .pointers())
                .containsExactly("/q");
        shop.api().withKey(TestKeys.WORKER).get("/exports/orders.csv").expect(403);
    }

    @Test
    void an_export_that_fails_halfway_does_not_look_complete() {
        String last = importOrders(120).get(119);
        shop.db()
                .sql("update orders set customer = jsonb_build_array(customer) where reference = ?")
                .param(last)
                .update();
        try {
            assertThatThrownBy(() -> export("?q=" + ref)).isInstanceOf(UncheckedIOException.class);
        } finally {
            shop.db()
                    .sql("update orders set customer = customer -> 0 where reference = ?")
                    .param(last)
                    .update();
        }
    }

    private List<String> importOrders(int count) {
        List<String> references =
                IntStream.range(0, count).mapToObj(n -> ref + "-" + n).toList();
        importer.run(references.stream()
                .map(reference -> Importer.row(reference, mug, 1))
                .collect(joining("", Importer.HEADER, "")));
        return references;
    }

    private String export(String query) {
        Reply reply = shop.api()
                .withKey(TestKeys.VIEWER)
                .get("/exports/orders.csv" + query)
                .expect(200);
        assertThat(reply.header("Content-Type")).startsWith("text/csv");
        assertThat(reply.body()).startsWith("\uFEFF");
        return reply.body();
    }

    private static List<CSVRecord> rowsOf(String file) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(file.substring(1)))
                .getRecords();
    }

    private static List<List<String>> cellsOf(String file, String... columns) throws IOException {
        return rowsOf(file).stream()
                .map(row -> Stream.of(columns).map(row::get).toList())
                .toList();
    }

    private static JsonNode contentOf(JsonNode order) {
        return ((ObjectNode) order).without(List.of("id", "version", "reference", "createdAt"));
    }
}
