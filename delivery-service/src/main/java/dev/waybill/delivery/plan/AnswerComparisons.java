package dev.waybill.delivery.plan;

import static java.util.stream.Collectors.groupingBy;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.sync.AllParcels;
import dev.waybill.contracts.sync.ListWanted;
import dev.waybill.contracts.sync.Listed;
import dev.waybill.contracts.sync.ParcelsWanted;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.servicekit.events.Envelopes;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lets the order service find, in bulk, the reports that it never got. */
@Component
class AnswerComparisons {
    private static final int PAGE = 1000;

    /** A version is taken before its transaction commits, and none lasts this long. */
    private static final Duration MAY_BE_UNCOMMITTED = Duration.ofMinutes(2);

    private final JdbcClient db;
    private final Shipments shipments;
    private final Outbox outbox;
    private final Envelopes envelopes;
    private final Continuity continuity;
    private final ShipmentViews views;

    AnswerComparisons(
            JdbcClient db,
            Shipments shipments,
            Outbox outbox,
            Envelopes envelopes,
            Continuity continuity,
            ShipmentViews views) {
        this.db = db;
        this.shipments = shipments;
        this.outbox = outbox;
        this.envelopes = envelopes;
        this.continuity = continuity;
        this.views = views;
    }

    void list(ListWanted wanted) {
        Footing footing = continuity.footing();
        Instant now = footing.now();
        if (wanted.gap() != null) {
            continuity.noteAlive();
        }
        List<Listed.Entry> entries = db.sql("""
                        select id, order_id, sequence, version from shipments
                        where version >= :version and (version, id) > (:version, :id)
                        order by version, id
                        limit :limit
                        """)
                .param("version", wanted.afterVersion())
                .param("id", wanted.afterId())
                .param("limit", PAGE)
                .query(Listed.Entry.class)
                .list();
        long ceiling = Math.min(wanted.ceiling(), Versions.next(0, now.minus(MAY_BE_UNCOMMITTED)));
        outbox.add(List.of(envelopes.between(
                Listed.TOPIC,
                now,
                new Listed(entries, entries.size() < PAGE, ceiling, wanted.gap(), footing.restoredAt()))));
    }

    void send(ParcelsWanted wanted) {
        Instant now = continuity.footing().now();
        ByteBudget.inParts(
                wanted.orderIds(),
                part -> outbox.add(shipments.findByOrder(part).stream()
                        .map(views::report)
                        .collect(groupingBy(ShipmentSnapshot::orderId))
                        .entrySet()
                        .stream()
                        .map(order -> envelopes.write(
                                AllParcels.TOPIC,
                                order.getKey(),
                                Versions.next(0, now),
                                now,
                                null,
                                new AllParcels(order.getKey(), order.getValue())))
                        .toList()));
    }
}
