package dev.waybill.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.CloudEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.sync.Plans;
import dev.waybill.contracts.sync.PlansWanted;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.events.WaybillChannels;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionOperations;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Puts some shipments of a shared depot back to an older state, and plays the order service that is asked about it. */
public record Restores(Depot depot) {

    private static final JsonMapper JSON = JsonMapper.shared();

    /** Remembers these orders' shipments as they are now, or that they have none. The result brings that back. */
    public Runnable backUp(TestOrder... orders) {
        UUID[] ids = Stream.of(orders).map(TestOrder::id).toArray(UUID[]::new);
        String rows = rowsOf("shipments", ids);
        String charges = rowsOf("charges", ids);
        return () -> depot.bean(TransactionOperations.class).executeWithoutResult(transaction -> {
            for (String sql : List.of(
                    "delete from retired_labels where shipment_id in (select id from shipments where order_id = any(:ids))",
                    "delete from label_files where shipment_id in (select id from shipments where order_id = any(:ids))",
                    "delete from messaging.jobs using shipments where order_id = any(:ids) and payload::text like '%' || shipments.id || '%'",
                    "delete from manifest_labels where shipment_id in (select id from shipments where order_id = any(:ids))",
                    "delete from charges where order_id = any(:ids)",
                    "insert into charges select * from json_populate_recordset(null::charges, :charges::json)",
                    "delete from order_references where order_id = any(:ids)",
                    "delete from shipments where order_id = any(:ids)",
                    "insert into shipments select * from json_populate_recordset(null::shipments, :rows::json)")) {
                depot.db()
                        .sql(sql)
                        .param("ids", ids)
                        .param("rows", rows)
                        .param("charges", charges)
                        .update();
            }
        });
    }

    /** As {@code pg_restore} leaves it. */
    public void asACopy() {
        depot.db()
                .sql("update service_kit.continuity set mark = '', identity = '{\"table\": 0}'")
                .update();
    }

    /** As a restart leaves it, or a plain copy of PostgreSQL's files. */
    public void asARestart() {
        depot.db().sql("update service_kit.continuity set mark = ''").update();
    }

    public Footing footing() {
        return depot.bean(Continuity.class).footing();
    }

    /** The order as the order service holds it, having heard all that was reported so far. */
    public OrderSnapshot asHeard(TestOrder order) {
        long version = depot.bean(Shipments.class)
                .findByOrder(List.of(order.id()))
                .get(0)
                .version();
        Depot.eventually(() -> assertThat(depot.reports(order)).anyMatch(report -> report.version() == version));
        ShipmentSnapshot last = Collections.max(depot.reports(order), Comparator.comparing(ShipmentSnapshot::version));
        JsonNode snapshot = JSON.valueToTree(order.snapshot(OrderStatus.ACCEPTED, last.summary()));
        ((ObjectNode) snapshot.at("/shipments/0"))
                .put("version", last.version())
                .put("method", last.method())
                .put("printed", last.printed());
        return JSON.treeToValue(snapshot, OrderSnapshot.class);
    }

    /** Answers every question until delivery has caught up. */
    public void answer(@Nullable Instant ordersRestoredAt, OrderSnapshot... orders) {
        Depot.eventually(() -> {
            depot.db()
                    .sql("delete from queue_table.messages where topic = ? returning body")
                    .param(PlansWanted.TOPIC)
                    .query((row, number) ->
                            JSON.treeToValue(JSON.readTree(row.getBytes(1)).get("data"), PlansWanted.class))
                    .list()
                    .forEach(wanted -> send(new Plans(wanted, List.of(orders), null, ordersRestoredAt)));
            assertThat(footing().hasGap()).isFalse();
        });
    }

    public List<String> offeredForPrinting(TestOrder order) {
        return depot
                .api()
                .get("/shipments?status=labelled&printed=false&orderId=" + order.id())
                .expect(200)
                .items()
                .stream()
                .map(shipment -> shipment.get("trackingCode").asString())
                .toList();
    }

    public Reply print(TestOrder order) {
        return depot.api().post("/labels", Map.of("ids", List.of(depot.field(order, "id"))));
    }

    /** Leaves the depot as the other tests expect it. */
    public void forget() {
        depot.db()
                .sql("update service_kit.continuity set gap_from = null, restored = false, restored_at = null")
                .update();
        depot.bean(Directory.class).refresh();
    }

    private String rowsOf(String table, UUID[] orderIds) {
        return depot.db()
                .sql("select coalesce(json_agg(kept), '[]') from " + table + " kept where order_id = any(:ids)")
                .param("ids", orderIds)
                .query(String.class)
                .single();
    }

    private void send(Plans plans) {
        depot.db()
                .sql("insert into queue_table.messages (queue, topic, subject, body) values (?, ?, '', ?)")
                .params(
                        WaybillChannels.ORDERS.queue(),
                        Plans.TOPIC,
                        JSON.writeValueAsBytes(CloudEvent.of("1", "/test", Plans.TOPIC, "", Instant.now(), plans)))
                .update();
    }

    /** The same order under a new id, as a shop sends it to an order service that has forgotten it. */
    public static OrderSnapshot withReferenceOf(TestOrder first, TestOrder again) {
        ObjectNode snapshot = JSON.valueToTree(again.accepted());
        return JSON.treeToValue(snapshot.put("reference", first.accepted().reference()), OrderSnapshot.class);
    }
}
