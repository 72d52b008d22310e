package dev.waybill.delivery.bench;

import dev.waybill.contracts.bench.BatchRequest;
import dev.waybill.contracts.bench.BatchView;
import dev.waybill.contracts.bench.BenchScan;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.PrintRequest;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.delivery.shipment.Timeline;
import dev.waybill.delivery.slip.Slips;
import dev.waybill.delivery.staff.Staff;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Gives each parcel to one packer. */
@Service
class TakeParcels {

    private final Batches batches;
    private final ReadBench bench;
    private final Shipments shipments;
    private final Slips slips;
    private final Timeline timeline;
    private final Continuity continuity;
    private final AuditLog audit;
    private final Staff staff;

    TakeParcels(
            Batches batches,
            ReadBench bench,
            Shipments shipments,
            Slips slips,
            Timeline timeline,
            Continuity continuity,
            AuditLog audit,
            Staff staff) {
        this.batches = batches;
        this.bench = bench;
        this.shipments = shipments;
        this.slips = slips;
        this.timeline = timeline;
        this.continuity = continuity;
        this.audit = audit;
        this.staff = staff;
    }

    @Transactional
    BatchView nextBatch(int size, Caller caller) {
        awaitTurn(caller);
        batches.openBatchOf(staff.of(caller)).filter(this::isUnfinished).ifPresent(last -> {
            throw unfinished(last);
        });
        List<UUID> locked = batches.lockNext(size);
        // The query may have begun before another packer's scan of one of them was committed.
        Map<UUID, String> takenMeanwhile = batches.of(locked);
        List<UUID> ids =
                locked.stream().filter(id -> !takenMeanwhile.containsKey(id)).toList();
        if (ids.isEmpty()) {
            throw Refusal.conflict("nothing_waiting", "No parcel waits to be packed.");
        }
        Batch batch = batches.begin(staff.of(caller));
        batches.add(batch, ids);
        audit.record(caller, "batch.take", batch.number(), ids.size() + " parcels");
        return bench.view(batch);
    }

    /** Its unfinished parcels wait for the next packer. */
    @Transactional
    BatchView giveBack(long number, Caller caller) {
        Batch batch = bench.batch(number, caller);
        batches.awaitTurnOf(batch.packer().name());
        batches.close(batch);
        audit.record(caller, "batch.give_back", number);
        return bench.view(bench.batch(number, caller));
    }

    /** Whoever holds a parcel's slip or label may go on with it, unless another packer is filling its box. */
    @Transactional
    BenchScan scan(String typed, Caller caller) {
        awaitTurn(caller);
        String code = Label.codeAsTyped(typed);
        Shipment shipment = shipments.lock(shipmentOf(code));
        if (shipment.consignment().isReturn()) {
            throw Refusal.conflict("not_to_pack", "That is the label of a return.");
        }
        Work work = bench.workOn(shipment);
        Place place = work.place();
        if (place != null
                && place.batch().isOf(staff.of(caller))
                && (place.batch().isOpen() || !isWanted(work))) {
            batches.keep(place.batch());
        } else {
            takeOver(work, caller);
        }
        boolean current = code.equals(Slips.codeOf(shipment)) || code.equals(shipment.trackingCode());
        return new BenchScan(bench.view(bench.workOn(shipment)), !current);
    }

    private void takeOver(Work work, Caller caller) {
        Shipment shipment = work.shipment();
        String title = shipment.consignment().title();
        Place place = work.place();
        if (work.step() == BenchStep.DONE && !shipment.hasLeft()) {
            throw Refusal.conflict(
                    "already_printed",
                    title + " is packed already, and " + timeline.whoPrinted(shipment) + " printed its label.");
        }
        if (!isWanted(work)) {
            throw work.notNow();
        }
        if (place != null && !place.batch().lapsed() && work.step().isBeingFilled()) {
            throw Refusal.conflict(
                    "at_the_bench",
                    "%s is with %s, in batch %d."
                            .formatted(
                                    title,
                                    place.batch().packer().name(),
                                    place.batch().number()));
        }
        Batch batch = batchWithRoom(caller);
        batches.add(batch, List.of(shipment.id()));
        batches.keep(batch);
    }

    private Batch batchWithRoom(Caller caller) {
        Optional<Batch> open = batches.openBatchOf(staff.of(caller));
        int size = open.map(batch -> batches.placesIn(batch).size()).orElse(0);
        if (open.isPresent() && (size < BatchRequest.MOST || isUnfinished(open.get()))) {
            if (size >= PrintRequest.MOST) {
                throw unfinished(open.get());
            }
            return open.get();
        }
        return batches.begin(staff.of(caller));
    }

    private UUID shipmentOf(String code) {
        return slips.shipmentOf(code)
                .or(() -> Optional.ofNullable(
                        shipments.idsByTrackingCode(List.of(code)).get(code)))
                .orElseThrow(() -> Refusal.notFound("packing slip or label " + code));
    }

    private void awaitTurn(Caller caller) {
        continuity.footing().refuseIfRestored();
        batches.awaitTurnOf(caller.actor());
    }

    private boolean isUnfinished(Batch batch) {
        return bench.view(batch).parcels().stream()
                .anyMatch(parcel -> parcel.step().isUpToThePacker());
    }

    private static boolean isWanted(Work work) {
        return work.step().isUpToThePacker()
                || work.step() == BenchStep.AWAIT_LABEL
                || work.step() == BenchStep.CALLED_BACK;
    }

    private static Refusal unfinished(Batch batch) {
        return Refusal.conflict(
                "batch_unfinished", "Batch " + batch.number() + " is not finished. Finish it, or give it back.");
    }
}
