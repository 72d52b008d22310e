package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Versions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * The one way in which shipments change. The row, its new version, the message to the order service and the jobs that
 * follow are committed together.
 */
@Service
public class ChangeShipments {

    /** What has happened to a shipment, applied while its row is locked. */
    public interface Event {
        Shipment applyTo(Shipment shipment, Instant now);
    }

    private final Shipments shipments;
    private final Carrier carrier;
    private final List<ShipmentObserver> observers;
    private final DatabaseClock clock;

    ChangeShipments(Shipments shipments, Carrier carrier, List<ShipmentObserver> observers, DatabaseClock clock) {
        this.shipments = shipments;
        this.carrier = carrier;
        this.observers = observers;
        this.clock = clock;
    }

    @Transactional
    public Shipment apply(UUID id, Event event) {
        return apply(List.of(shipments.lock(id)), event).get(0);
    }

    /** Reports a fault that is not this parcel's, unless another shipment already does. */
    @Transactional
    public void reportOnce(UUID id, Attention fault) {
        if (shipments.mayReport(fault.cause())) {
            apply(id, (shipment, now) -> shipment.needing(fault));
        }
    }

    /** Returns each shipment as it is now, changed or not. */
    public List<Shipment> apply(List<Shipment> locked, Event event) {
        return change(locked, event, null, false);
    }

    public List<Shipment> apply(List<Shipment> locked, Caller caller, Event event) {
        return change(locked, event, caller.actor(), false);
    }

    /** Clears the attention and starts the work again, even if nothing seems to be wrong. */
    List<Shipment> retry(List<Shipment> locked, Caller caller) {
        return change(locked, Shipment::retried, caller.actor(), true);
    }

    /** Returns the ids of the shipments that this made; the other parcels had one. */
    public Set<UUID> open(List<Shipment> candidates, Instant now) {
        if (candidates.isEmpty()) {
            return Set.of();
        }
        List<ShipmentChange> ready = candidates.stream()
                .map(candidate -> new ShipmentChange(null, nextVersion(takenUp(candidate, now), now), now, null, false))
                .toList();
        Set<UUID> opened = shipments.insertAbsent(ready);
        announce(ready.stream()
                .filter(change -> opened.contains(change.after().id()))
                .toList());
        return opened;
    }

    private List<Shipment> change(List<Shipment> locked, Event event, @Nullable String actor, boolean retried) {
        Instant now = clock.now();
        List<Shipment> results = new ArrayList<>();
        List<ShipmentChange> changes = new ArrayList<>();
        for (Shipment before : locked) {
            Shipment after = takenUp(event.applyTo(before, now), now);
            if (retried || !after.equals(before)) {
                after = nextVersion(after, now);
                changes.add(new ShipmentChange(before, after, now, actor, retried));
            }
            results.add(after);
        }
        if (!changes.isEmpty()) {
            shipments.update(changes);
            announce(changes);
        }
        return results;
    }

    private Shipment takenUp(Shipment shipment, Instant now) {
        boolean ready = shipment.awaits(ShipmentStatus.BOOKING) && shipment.booking() == null;
        return ready ? carrier.takeUp(shipment, now) : shipment;
    }

    private static Shipment nextVersion(Shipment shipment, Instant now) {
        return shipment.atVersion(Versions.next(shipment.version(), now));
    }

    private void announce(List<ShipmentChange> changes) {
        if (!changes.isEmpty()) {
            observers.forEach(observer -> observer.changed(changes));
        }
    }
}
