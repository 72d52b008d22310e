package dev.waybill.delivery.scanning;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.ScanResult;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Journey;
import dev.waybill.delivery.shipment.Scan;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Records people's scans, singly or by the van. */
@Service
public class ScanParcels {

    private static final Instant EARLIEST = Instant.parse("2000-01-01T00:00:00Z");
    /** Enough for a scanner that is set to the wrong time zone. */
    private static final Duration CLOCK_ERROR = Duration.ofDays(1);

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final AuditLog audit;
    private final ShipmentViews views;

    ScanParcels(Shipments shipments, ChangeShipments changes, AuditLog audit, ShipmentViews views) {
        this.shipments = shipments;
        this.changes = changes;
        this.audit = audit;
        this.views = views;
    }

    @Transactional
    public ShipmentView scan(UUID id, ScanRequest request, Caller caller) {
        String code = request.code();
        if (code != null
                && !id.equals(shipments.idsByTrackingCode(List.of(code)).get(code))) {
            throw Refusal.invalid("/trackingCode", "is not a label of this shipment");
        }
        Shipment before = shipments.lock(id);
        Shipment after = changes.apply(List.of(before), (shipment, now) -> record(shipment, request, "", caller, now))
                .get(0);
        return views.afterScan(after, moved(before, after));
    }

    /** One transaction for the van. A scan that is refused leaves the others recorded. */
    @Transactional
    List<ScanResult> scanAll(List<ScanRequest> requests, Caller caller) {
        var results = new VanResults(requests.size(), shipments, views);
        Map<UUID, List<Integer>> positions = positionsByShipment(requests, results);
        ChangeShipments.Event scanned = (before, now) -> {
            Shipment shipment = before;
            for (int i : requireNonNull(positions.get(before.id()))) {
                try {
                    Shipment after = record(shipment, requests.get(i), "/scans/" + i, caller, now);
                    results.recorded(i, after, moved(shipment, after));
                    shipment = after;
                } catch (Refusal refusal) {
                    results.refused(i, refusal);
                }
            }
            return shipment;
        };
        ByteBudget.inParts(List.copyOf(positions.keySet()), part -> {
            changes.apply(shipments.lock(part), scanned);
            if (part.size() < positions.size()) {
                results.letGoOfShipments();
            }
        });
        return results;
    }

    public static void requirePlausible(Instant at, Instant now, String pointer) {
        if (at.isBefore(EARLIEST) || at.isAfter(now.plus(CLOCK_ERROR))) {
            throw Refusal.invalid(
                    pointer + "/at", "must be after 1999 and not in the future; check the scanner's clock");
        }
    }

    /** Refuses the scans that name no shipment. */
    private Map<UUID, List<Integer>> positionsByShipment(List<ScanRequest> requests, VanResults results) {
        Map<String, UUID> ids = shipments.idsByTrackingCode(requests.stream()
                .map(ScanRequest::code)
                .filter(Objects::nonNull)
                .toList());
        Map<UUID, List<Integer>> positions = new HashMap<>();
        for (int i = 0; i < requests.size(); i++) {
            String code = requests.get(i).code();
            if (code == null) {
                results.refused(i, Refusal.invalid("/scans/" + i + "/trackingCode", "is required"));
            } else if (ids.containsKey(code)) {
                positions
                        .computeIfAbsent(ids.get(code), id -> new ArrayList<>())
                        .add(i);
            } else {
                results.refused(i, Refusal.notFound("label with the tracking code " + code));
            }
        }
        return positions;
    }

    private Shipment record(Shipment shipment, ScanRequest request, String pointer, Caller caller, Instant now) {
        Scan scan = request.of(shipment, caller.actor(), now);
        requirePlausible(scan.at(), now, pointer);
        if (scan.trackingCode() == null && !shipment.hasLeft() && shipment.status() != ShipmentStatus.VOIDED) {
            throw Refusal.conflict("not_labelled", "The shipment has no label yet, so there is no parcel to scan.");
        }
        if (scan.status() == ShipmentStatus.RETURNED && shipment.status() == ShipmentStatus.DELIVERED) {
            throw Refusal.conflict(
                    "already_delivered",
                    "The parcel was delivered. Take a return on its order or, if that scan was wrong, take it back.");
        }
        if (scan.status() == ShipmentStatus.LOST) {
            if (caller.role() != Role.ADMIN) {
                throw Refusal.of(HttpStatus.FORBIDDEN, "forbidden", "Only an admin may close a shipment as lost.");
            }
            audit.record(
                    caller,
                    "shipment.lost",
                    new Named(shipment.id(), shipment.consignment().reference()));
        }
        return shipment.scanned(scan);
    }

    /** An attempt, and setting out again after one, change no status, but they are news all the same. */
    private static boolean moved(Shipment before, Shipment after) {
        if (after.status() != before.status()) {
            return true;
        }
        Journey was = before.journey();
        Journey is = after.journey();
        return after.status() == ShipmentStatus.OUT_FOR_DELIVERY
                && after.scansNotApplied().size() == before.scansNotApplied().size()
                && (is.attempts() > was.attempts() || is.endsInAttempt() != was.endsInAttempt());
    }
}
