package dev.waybill.delivery.restore;

import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Keeps a plan from shipping what has been shipped before, unknown to a restored service. */
@Service
public class Precautions {

    /** A shop that has not sent its lost orders again by then is not going to. */
    private static final Duration SENT_AGAIN_WITHIN = Duration.ofDays(7);

    private final JdbcClient db;
    private final Continuity continuity;
    private final Progress progress;
    private final References references;
    private final AdoptFound adopt;
    private final Setups setups;

    Precautions(
            JdbcClient db,
            Continuity continuity,
            Progress progress,
            References references,
            AdoptFound adopt,
            Setups setups) {
        this.db = db;
        this.continuity = continuity;
        this.progress = progress;
        this.references = references;
        this.adopt = adopt;
        this.setups = setups;
    }

    /** The footing under which these orders are applied. They show a restore if they know more than was reported. */
    public Footing footingFor(List<OrderSnapshot> orders) {
        Footing footing = continuity.footing();
        boolean shown = footing.hasGap() && !footing.restored() && knowMore(orders);
        if (!shown && !footing.restored()) {
            return footing;
        }
        progress.lock();
        if (shown) {
            continuity.confirmRestore("the order service has heard what it does not remember saying");
        }
        return continuity.footing();
    }

    /** The shipments as they are to be stored if they turn out to be new. */
    public List<Shipment> beforeOpening(List<Shipment> candidates, List<OrderSnapshot> orders, Footing footing) {
        Map<UUID, String> named = new HashMap<>();
        Set<UUID> labelled = new HashSet<>();
        for (Shipment candidate : candidates) {
            if (candidate.label() != null || candidate.hasLeft()) {
                labelled.add(candidate.orderId());
            }
            if (candidate.consignment().reference() != null) {
                named.put(candidate.orderId(), candidate.consignment().reference());
            }
        }
        Map<UUID, UUID> firstOrders = references.claim(named, labelled);
        List<Shipment> checked = candidates.stream()
                .map(shipment -> {
                    UUID first = firstOrders.get(shipment.orderId());
                    return first == null ? shipment : shipment.restored().duplicating(first);
                })
                .toList();
        return footing.restoredAt() == null || footing.restored()
                ? checked
                : progress.lastBothRestored()
                        .map(both -> afterBoth(checked, orders, both, footing.now()))
                        .orElse(checked);
    }

    /**
     * An order from the backup may have shipped since. So may a new one, which the shop may be sending again, unless the
     * carrier would know its reference.
     */
    private List<Shipment> afterBoth(
            List<Shipment> candidates, List<OrderSnapshot> orders, Progress.BothRestored both, Instant now) {
        Instant at = both.at().toInstant();
        boolean resending = !both.confirmed() && now.isBefore(at.plus(SENT_AGAIN_WITHIN));
        boolean ownFleet = setups.current().usesOwnFleet();
        Set<UUID> doubtful = orders.stream()
                .filter(order ->
                        order.createdAt().isBefore(at) || (resending && (ownFleet || order.placedAs() == null)))
                .map(OrderSnapshot::id)
                .collect(Collectors.toSet());
        if (doubtful.isEmpty()) {
            return candidates;
        }
        ChangeShipments.Event adopting = adopt.labelsOf(candidates);
        return candidates.stream()
                .map(shipment -> doubtful.contains(shipment.orderId())
                                && shipment.consignment().kind() == ShipmentKind.OUTBOUND
                        ? shipment.restored().inDoubt()
                        : shipment)
                .map(shipment -> adopting.applyTo(shipment, now))
                .toList();
    }

    private boolean knowMore(List<OrderSnapshot> orders) {
        List<OrderShipment> answered = orders.stream()
                .flatMap(order -> order.shipments().stream())
                .filter(parcel -> parcel.id() != null)
                .toList();
        return !answered.isEmpty()
                && db.sql("""
                        select exists (
                            select from unnest(?::uuid[], ?::bigint[]) as heard (id, version)
                            left join shipments using (id)
                            where coalesce(shipments.version, -1) < heard.version)
                        """)
                        .params(Columns.of(answered)
                                .and(OrderShipment::id)
                                .and(OrderShipment::version)
                                .arrays())
                        .query(Boolean.class)
                        .single();
    }
}
