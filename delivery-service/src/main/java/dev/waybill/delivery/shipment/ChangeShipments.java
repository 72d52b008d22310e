package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.util.function.SingletonSupplier;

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
    private final Dispatcher dispatcher;
    private final List<ShipmentObserver> observers;
    private final Continuity continuity;

    ChangeShipments(
            Shipments shipments, Dispatcher dispatcher, List<ShipmentObserver> observers, Continuity continuity) {
        this.shipments = shipments;
        this.dispatcher = dispatcher;
        this.observers = observers;
        this.continuity = continuity;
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

    /**
     * Clears the attention and starts the work again, even if nothing seems to be wrong. Nobody can tell what is right
     * while a restored database catches up.
     */
    public List<Shipment> retry(List<Shipment> locked, Caller caller) {
        continuity.footing().refuseIfRestored();
        return change(locked, Shipment::retried, caller.actor(), true);
    }

    /** Returns the ids of the shipments that this made; the other parcels had one. */
    public Set<UUID> open(List<Shipment> candidates, Footing footing) {
        if (candidates.isEmpty()) {
            return Set.of();
        }
        Supplier<Dispatch> dispatch = onDemand();
        List<ShipmentChange> ready = candidates.stream()
                .map(candidate -> lean(candidate, dispatch))
                .map(candidate -> new ShipmentChange(
                        null,
                        nextVersion(
                                takenUp(
                                        footing.restored()
                                                ? candidate.restored().stoppingUnsure()
                                                : candidate,
                                        dispatch,
                                        footing),
                                footing),
                        footing.now(),
                        null,
                        false))
                .toList();
        Set<UUID> opened = shipments.insertAbsent(ready);
        announce(ready.stream()
                .filter(change -> opened.contains(change.after().id()))
                .toList());
        return opened;
    }

    private List<Shipment> change(List<Shipment> locked, Event event, @Nullable String actor, boolean retried) {
        Footing footing = continuity.footing();
        Instant now = footing.now();
        Supplier<Dispatch> dispatch = onDemand();
        List<Shipment> results = new ArrayList<>();
        List<ShipmentChange> changes = new ArrayList<>();
        for (Shipment before : locked) {
            Shipment told = event.applyTo(before, now)
                    .restored()
                    .withItsItems()
                    .restored()
                    .withItsScans();
            Shipment after = takenUp(
                    told.consignment().equals(before.consignment()) ? told : lean(told, dispatch), dispatch, footing);
            if (footing.restored() && mayHaveStopped(before, after)) {
                after = after.restored().stoppingUnsure();
            }
            if (retried || !after.equals(before)) {
                after = nextVersion(after, footing);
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

    /** Most changes, such as scans, need none. */
    private Supplier<Dispatch> onDemand() {
        return SingletonSupplier.of(dispatcher::current);
    }

    /** One that was unsure stays so until the restore ends, whatever happens to it meanwhile. */
    private static boolean mayHaveStopped(Shipment before, Shipment after) {
        return before.isAtTheShop()
                && (before.status() == ShipmentStatus.VOIDING
                        || !after.consignment().equals(before.consignment()));
    }

    /** Keeps what only customs would ask out of a plain order's row. */
    private static Shipment lean(Shipment shipment, Supplier<Dispatch> dispatch) {
        Consignment asked = shipment.consignment();
        return dispatch.get().crossesCustoms(asked.shipTo())
                ? shipment
                : shipment.with(asked.with(asked.contents().atHome()));
    }

    private static Shipment takenUp(Shipment shipment, Supplier<Dispatch> dispatch, Footing footing) {
        boolean ready = shipment.awaits(ShipmentStatus.BOOKING) && shipment.booking() == null;
        if (!ready) {
            return shipment;
        }
        return footing.restored()
                ? shipment.restored().putOff()
                : dispatch.get().takeUp(shipment, footing.now());
    }

    /** A restored record may be out of date, so its version must not overtake one that the order service has heard. */
    private static Shipment nextVersion(Shipment shipment, Footing footing) {
        return shipment.atVersion(
                footing.restored() ? shipment.version() + 1 : Versions.next(shipment.version(), footing.now()));
    }

    private void announce(List<ShipmentChange> changes) {
        if (!changes.isEmpty()) {
            observers.forEach(observer -> observer.changed(changes));
        }
    }
}
