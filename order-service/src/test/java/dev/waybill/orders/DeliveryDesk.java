package dev.waybill.orders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.CloudEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.servicekit.events.WaybillChannels;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plays the delivery service at the far end of the queue table: reads what it was sent, and answers. */
public final class DeliveryDesk {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final AtomicLong VERSIONS = new AtomicLong();

    private final Shop shop;

    DeliveryDesk(Shop shop) {
        this.shop = shop;
    }

    /** The messages about an order, oldest first. */
    public List<JsonNode> received(String orderId) {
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

    /** Newer than any before it, and up to date with the order as it is now. */
    public ShipmentSnapshot snapshot(String orderId, ShipmentStatus status) {
        var order = JSON.readValue(shop.order(orderId).bytes(), OrderSnapshot.class);
        return snapshot(order, status, VERSIONS.incrementAndGet());
    }

    public static ShipmentSnapshot snapshot(OrderSnapshot order, ShipmentStatus status, long version) {
        boolean labelled = status != ShipmentStatus.PENDING && status != ShipmentStatus.BOOKING;
        boolean left =
                EnumSet.range(ShipmentStatus.IN_TRANSIT, ShipmentStatus.LOST).contains(status);
        return new ShipmentSnapshot(
                order.id(),
                version,
                order.id(),
                order.version(),
                status,
                null,
                labelled ? "own_fleet" : null,
                labelled
                        ? "WB"
                                + Long.toHexString(order.id().getLeastSignificantBits())
                                        .toUpperCase(Locale.ROOT)
                        : null,
                order.shipTo(),
                left ? order.createdAt() : null,
                status == ShipmentStatus.RETURNED ? order.createdAt() : null);
    }

    public void send(List<ShipmentSnapshot> snapshots) {
        for (ShipmentSnapshot shipment : snapshots) {
            String subject = shipment.orderId().toString();
            var event = CloudEvent.of(
                    UUID.randomUUID().toString(), "/test", ShipmentSnapshot.TOPIC, subject, Instant.now(), shipment);
            shop.db()
                    .sql("insert into queue_table.messages (queue, topic, subject, body) values (?, ?, ?, ?)")
                    .params(
                            WaybillChannels.SHIPMENTS.queue(),
                            ShipmentSnapshot.TOPIC,
                            subject,
                            JSON.writeValueAsBytes(event))
                    .update();
        }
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
}
