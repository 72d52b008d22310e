package dev.waybill.delivery.round;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.round.ReportRequest;
import dev.waybill.contracts.round.ReportView;
import dev.waybill.contracts.round.StopState;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.delivery.scanning.ScanParcels;
import dev.waybill.delivery.scanning.ScanRequest;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.delivery.staff.Staff;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * Takes a driver's report, once. It may come hours late, when its stop is no longer theirs. Then it moves no parcel, but
 * it is kept with the reason, since it tells what happened at a door.
 */
@Service
class ReportStops {
    /** Bounds the pictures that one log-in can store. */
    private static final int MOST_AT_A_STOP = 20;

    private final Rounds rounds;
    private final Reports reports;
    private final Shipments shipments;
    private final ScanParcels scans;
    private final Staff staff;

    ReportStops(Rounds rounds, Reports reports, Shipments shipments, ScanParcels scans, Staff staff) {
        this.rounds = rounds;
        this.reports = reports;
        this.shipments = shipments;
        this.scans = scans;
        this.staff = staff;
    }

    @Transactional
    ReportView report(UUID roundId, UUID id, ReportRequest report, List<Picture> pictures, Caller caller) {
        // Asked before the lock too, so that nobody holds up a parcel that is not theirs.
        stopOf(rounds.get(roundId), report, caller);
        Shipment shipment = shipments.lock(report.shipmentId());
        Optional<ReportView> known = reports.find(id);
        if (known.isPresent()) {
            return known.filter(first -> first.roundId().equals(roundId)
                            && first.shipmentId().equals(shipment.id())
                            && first.driver().equals(caller.actor())
                            && first.status() == report.status())
                    .orElseThrow(() -> Refusal.conflict("report_id_reused", "Another report has this id."));
        }
        if (reports.countAt(roundId, shipment.id()) >= MOST_AT_A_STOP) {
            throw Refusal.conflict("too_many_reports", "This stop has " + MOST_AT_A_STOP + " reports already.");
        }

        Round round = rounds.get(roundId);
        String refusal = whyNotTheirs(round, stopOf(round, report, caller), caller)
                .or(() -> scan(report, caller))
                .orElse(null);
        reports.add(id, roundId, caller.actor(), report, pictures, refusal);
        if (shipment.consignment().erased()) {
            reports.erase(List.of(shipment.id()));
        }
        return reports.find(id).orElseThrow();
    }

    private Stop stopOf(Round round, ReportRequest report, Caller caller) {
        if (!round.hearsFrom(staff.of(caller), caller.role())) {
            throw Rounds.unknown(round.id());
        }
        return rounds.stopsOf(round.id()).stream()
                .filter(stop -> stop.shipmentId().equals(report.shipmentId()))
                .findAny()
                .orElseThrow(() -> Refusal.notFound("such stop on this round"));
    }

    private Optional<String> whyNotTheirs(Round round, Stop stop, Caller caller) {
        if (!round.isDrivenBy(staff.of(caller), caller.role())) {
            return Optional.of("The round had been given to another driver.");
        }
        if (!stop.latest()) {
            return Optional.of("The parcel had been put on another round.");
        }
        return stop.state() == StopState.REMOVED
                ? Optional.of("The stop had been taken off the round.")
                : Optional.empty();
    }

    /** Returns why the parcel did not follow. A void label is scanned all the same, which calls a person to it. */
    private Optional<String> scan(ReportRequest report, Caller caller) {
        var status = ScanRequest.ScanStatus.valueOf(report.status().name());
        var scan = new ScanRequest(report.trackingCode(), status, report.at(), report.note(), report.signedBy());
        ShipmentView after = scans.scan(report.shipmentId(), scan, caller);
        if (!Label.codeAsTyped(report.trackingCode()).equals(after.trackingCode())) {
            return Optional.of("Its label had been voided: the order was cancelled, held or changed.");
        }
        boolean over = after.status().stage() > ShipmentStatus.OUT_FOR_DELIVERY.stage();
        return over && !Boolean.TRUE.equals(after.applied())
                ? Optional.of("The parcel was " + after.status().wireName() + " already.")
                : Optional.empty();
    }
}
