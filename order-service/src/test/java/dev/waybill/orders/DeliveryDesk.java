package dev.waybill.orders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.CloudEvent;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.servicekit.events.WaybillChannels;
import dev.waybill.testkit.Outboxes;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import javax.sql.DataSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Plays the delivery service at the far end of the queue table: reads what it was sent, and answers. */
public final class DeliveryDesk {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final AtomicLong VERSIONS = new AtomicLong();

    private final Shop shop;

    DeliveryDesk(Shop shop) {
        this.shop = shop;
    }

    /** The messages about an order that have been committed so far, oldest first. */
    public List<JsonNode> received(String orderId) {
        Outboxes.awaitRelayed(shop.bean(DataSource.class));
        return shop.db()
                .sql("select body from queue_table.messages where queue = ? and subject = ? order by id")
                .params(WaybillChannels.ORDERS.queue(), orderId)
                .query((row, number) -> JSON.readTree(row.getBytes("body")))
                .list();
    }

    /** Their topics, such as {@code order.accepted}. */
    public List<String> topics(String orderId) {
        return received(orderId).stream()
                .map(event -> event.get("type").asString().replace("dev.waybill.", ""))
                .toList();
    }

    /** Reports that the order's shipment has this status, and waits until the order shows it. */
    public void report(String orderId, ShipmentStatus status) {
        send(List.of(snapshot(orderId, status)));
        Shop.eventually(
                () -> assertThat(shop.order(orderId).text("/shipment/status")).isEqualTo(status.wireName()));
    }

    /** Reports on one parcel, and waits until the order shows it. */
    public void report(String orderId, int sequence, ShipmentStatus status) {
        send(List.of(snapshot(orderId, sequence, status, false)));
        Shop.eventually(() -> assertThat(parcel(orderId, sequence).status()).isEqualTo(status));
        awaitHandled();
    }

    /** Reports on one parcel with these fields changed, and waits until that has been handled. */
    public void reportWith(String orderId, int sequence, ShipmentStatus status, Map<String, ?> fields) {
        ObjectNode report = JSON.valueToTree(snapshot(orderId, sequence, status, false));
        report.setAll(JSON.<ObjectNode>valueToTree(fields));
        send(ShipmentSnapshot.TOPIC, orderId, report);
        awaitHandled();
    }

    /** Moves the units to the order's next parcel, and answers that the first has no label, which settles the split. */
    public void split(String orderId, String sku, int quantity) {
        shop.api()
                .post(
                        "/orders/" + orderId + "/split",
                        Map.of("lines", List.of(Map.of("sku", sku, "quantity", quantity))))
                .expect(202);
        report(orderId, 1, ShipmentStatus.PENDING);
    }

    public OrderShipment parcel(String orderId, int sequence) {
        return order(orderId).parcel(sequence).orElseThrow();
    }

    /** Of parcel 1. Newer than any before it, and up to date with what delivery was sent. */
    public ShipmentSnapshot snapshot(String orderId, ShipmentStatus status) {
        return snapshot(orderId, 1, status, false);
    }

    public ShipmentSnapshot snapshot(String orderId, int sequence, ShipmentStatus status, boolean printed) {
        OrderSnapshot order = order(orderId);
        OrderShipment parcel = order.parcel(sequence).orElseThrow();
        long sent = shop.db()
                .sql("select sent_version from order_states where order_id = ?")
                .param(order.id())
                .query(Long.class)
                .single();
        boolean labelled = status != ShipmentStatus.PENDING
                && status != ShipmentStatus.PACKING
                && status != ShipmentStatus.BOOKING;
        long number = order.id().getLeastSignificantBits() + sequence - 1;
        return new ShipmentSnapshot(
                new UUID(order.id().getMostSignificantBits(), number),
                VERSIONS.incrementAndGet(),
                order.id(),
                sent,
                status,
                null,
                labelled ? "own_fleet" : null,
                labelled ? "WB" + Long.toHexString(number).toUpperCase(Locale.ROOT) : null,
                Objects.requireNonNullElse(parcel.shipTo(), order.shipTo()),
                status.hasLeft() ? order.createdAt() : null,
                status == ShipmentStatus.RETURNED ? order.createdAt() : null,
                sequence,
                new ShipmentSnapshot.InForce(
                        order.reference(),
                        parcel.kind(),
                        parcel.instruction(),
                        parcel.lines(),
                        order.express(),
                        parcel.shipAfter(),
                        parcel.replaces(),
                        parcel.collect(),
                        null),
                printed,
                false,
                0,
                null,
                null,
                null,
                null,
                null,
                false);
    }

    /** The report as it is when a scan has just been taken back. */
    public static ShipmentSnapshot afterTakingBack(ShipmentSnapshot report) {
        ObjectNode fields = JSON.valueToTree(report);
        return JSON.treeToValue(fields.put("takenBackAfter", report.version() - 1), ShipmentSnapshot.class);
    }

    public void send(List<ShipmentSnapshot> snapshots) {
        snapshots.forEach(
                shipment -> send(ShipmentSnapshot.TOPIC, shipment.orderId().toString(), shipment));
    }

    public void send(String topic, String subject, Object data) {
        var event = CloudEvent.of(UUID.randomUUID().toString(), "/test", topic, subject, Instant.now(), data);
        shop.db()
                .sql("insert into queue_table.messages (queue, topic, subject, body) values (?, ?, ?, ?)")
                .params(WaybillChannels.SHIPMENTS.queue(), topic, subject, JSON.writeValueAsBytes(event))
                .update();
    }

    /** Waits until the order service has handled everything that was sent to it. */
    public void awaitHandled() {
        Shop.eventually(() -> assertThat(shop.db()
                        .sql("select count(*) from queue_table.messages where queue = ?")
                        .param(WaybillChannels.SHIPMENTS.queue())
                        .query(Long.class)
                        .single())
                .isZero());
    }

    private OrderSnapshot order(String id) {
        return JSON.readValue(shop.order(id).bytes(), OrderSnapshot.class);
    }
}
