package dev.waybill.peer;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.context.annotation.Profile;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Gives each order one shipment with a tracking code, in one transaction with the event that reports it. */
@Service
@Profile("delivery")
class Shipments {

    private final AtomicLong codes = new AtomicLong(10_000_000_000_000L);
    private final JdbcTemplate db;
    private final Events events;
    private final JsonMapper json;

    Shipments(JdbcTemplate db, Events events, JsonMapper json) {
        this.db = db;
        this.events = events;
        this.json = json;
    }

    @RabbitListener(queues = "${peer.reads-from}", batch = "true")
    @Transactional
    void open(List<Message> batch) {
        Instant now = Instant.now();
        List<ShipmentSnapshot> shipments = events.read(batch, OrderSnapshot.class).stream()
                .map(order -> labelled(order, now))
                .toList();
        int[] inserted = db.batchUpdate(
                "insert into shipments (id, order_id, body) values (?, ?, ?::json) on conflict (order_id) do nothing",
                shipments.stream()
                        .map(it -> new Object[] {it.id(), it.orderId(), json.writeValueAsString(it)})
                        .toList());
        for (int i = 0; i < inserted.length; i++) {
            if (inserted[i] > 0) {
                events.publish(ShipmentSnapshot.TOPIC, shipments.get(i).orderId(), now, shipments.get(i));
            }
        }
    }

    private ShipmentSnapshot labelled(OrderSnapshot order, Instant now) {
        return new ShipmentSnapshot(
                Events.IDS.generate(),
                Events.versionAt(now),
                order.id(),
                order.version(),
                ShipmentStatus.LABELLED,
                null,
                "own-fleet",
                "WB" + codes.incrementAndGet(),
                order.shipTo(),
                null,
                null,
                1,
                null,
                false,
                false,
                0,
                null,
                null,
                null,
                null,
                null,
                false);
    }
}
