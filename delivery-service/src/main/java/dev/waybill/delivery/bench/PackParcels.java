package dev.waybill.delivery.bench;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.ItemCheck;
import dev.waybill.contracts.bench.Weighing;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipping.PackRequest;
import dev.waybill.contracts.shipping.RateChoice;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.packing.DecideParcels;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.delivery.slip.Slips;
import dev.waybill.delivery.staff.Staff;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.web.EntityTags;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes a parcel through the bench's steps, in their order. Each is one transaction, bound to what its packer saw. */
@Service
class PackParcels {

    private final Batches batches;
    private final ReadBench bench;
    private final Shipments shipments;
    private final ChangeShipments changes;
    private final DecideParcels decisions;
    private final Slips slips;
    private final Setups setups;
    private final Continuity continuity;
    private final AuditLog audit;
    private final Staff staff;

    PackParcels(
            Batches batches,
            ReadBench bench,
            Shipments shipments,
            ChangeShipments changes,
            DecideParcels decisions,
            Slips slips,
            Setups setups,
            Continuity continuity,
            AuditLog audit,
            Staff staff) {
        this.batches = batches;
        this.bench = bench;
        this.shipments = shipments;
        this.changes = changes;
        this.decisions = decisions;
        this.slips = slips;
        this.setups = setups;
        this.continuity = continuity;
        this.audit = audit;
        this.staff = staff;
    }

    /** A wrong or extra item is no refusal: it is in the box by then, and is remembered until it is out. */
    @Transactional
    BenchParcel check(UUID id, ItemCheck item, @Nullable String ifMatch, Caller caller) {
        Work work = lock(id, ifMatch, caller, step -> step == BenchStep.CHECK || step == BenchStep.WEIGH);
        int quantity = requireNonNullElse(item.quantity(), 1);
        String code = item.code();
        Integer line = item.line();
        if (code != null && line == null) {
            return save(
                    work,
                    work.checks()
                            .scanning(code.strip(), quantity, work.shipment().consignment()));
        }
        if (code != null || line == null) {
            throw Refusal.invalid("", "must have either code or line");
        }
        List<BenchLine> lines = work.lines();
        if (line > lines.size()) {
            throw Refusal.conflict("no_such_line", "The parcel has no line " + line + ".");
        }
        return save(work, work.checks().adding(lines.get(line - 1), quantity));
    }

    @Transactional
    BenchParcel takeOut(UUID id, @Nullable String ifMatch, Caller caller) {
        Work work = lock(id, ifMatch, caller, step -> step == BenchStep.TAKE_OUT);
        return save(work, work.checks().takenOut());
    }

    @Transactional
    BenchParcel startOver(UUID id, @Nullable String ifMatch, Caller caller) {
        Work work = lock(id, ifMatch, caller, BenchStep::isBeingFilled);
        return save(work, Checks.none(work.shipment().consignment()));
    }

    /** What is unchecked cannot be found. The parcel goes to the office, and to no other packer meanwhile. */
    @Transactional
    BenchParcel reportMissing(UUID id, @Nullable String ifMatch, Caller caller) {
        Work work = lock(id, ifMatch, caller, step -> step == BenchStep.CHECK);
        var missing = new Attention(
                Cause.ITEM_MISSING,
                "The packer could not find " + work.lacking()
                        + ". Count the shelf, then retry to have the parcel packed, or change the order.");
        batches.save(id, Checks.none(work.shipment().consignment()));
        audit.record(caller, "shipment.item_missing", id, work.lacking());
        return apply(work, caller, (shipment, now) -> shipment.needing(missing));
    }

    /** One that is packed may be weighed again. */
    @Transactional
    BenchParcel pack(UUID id, Weighing given, @Nullable String ifMatch, Caller caller) {
        Work work = lock(id, ifMatch, caller, step -> step != BenchStep.CALLED_BACK && step != BenchStep.WITHDRAWN);
        if (work.shipment().handling().packing() == null && work.step() != BenchStep.WEIGH) {
            throw work.notNow();
        }
        if (slips.areOutdated(work.shipment())) {
            throw Refusal.conflict(
                    "slip_outdated", "The order has changed since its slip was printed. Print a new slip first.");
        }
        Integer grams = given.weightGrams();
        RateChoice rate = given.rate();
        if (grams != null) {
            RateChoice unagreed = rate == null ? null : new RateChoice(rate.carrier(), rate.service(), null);
            return bench.view(bench.workOn(decisions.pack(id, new PackRequest(given.box(), grams, unagreed), caller)));
        }
        if (rate != null) {
            throw Refusal.invalid("/weightGrams", "must be given with a rate");
        }
        Parcel asLabelled = work.asLabelled(setups.current())
                .filter(parcel -> given.box() == null
                        || given.box().equalsIgnoreCase(parcel.box().name()))
                .orElseThrow(() -> Refusal.conflict(
                        "no_weight", "The parcel has no label for that box and a known weight. Weigh it."));
        audit.record(caller, "shipment.pack", id, "as labelled");
        return apply(work, caller, (shipment, now) -> shipment.decided().packedAsLabelled(asLabelled, now));
    }

    /** Only once, so that of two tabs one prints. */
    @Transactional
    BenchParcel markPrinted(UUID id, @Nullable String ifMatch, Caller caller) {
        Work work = lock(id, ifMatch, caller, step -> step == BenchStep.PRINT);
        return apply(work, caller, (shipment, now) -> shipment.printed(requireNonNull(shipment.label()), now));
    }

    private Work lock(UUID id, @Nullable String ifMatch, Caller caller, Predicate<BenchStep> allowed) {
        continuity.footing().refuseIfRestored();
        batches.awaitTurnOf(caller.actor());
        Work work =
                bench.workOn(shipments.lock(List.of(id)).stream().findFirst().orElseThrow(ReadBench::notYours));
        Place place = work.place();
        if (place == null || !place.batch().isOf(staff.of(caller))) {
            throw ReadBench.notYours();
        }
        if (!allowed.test(work.step())) {
            throw work.notNow();
        }
        if (!place.batch().isOpen() && work.step().isBeingFilled()) {
            throw Refusal.conflict("given_back", "That batch is closed. Scan the parcel's slip to take it again.");
        }
        EntityTags.requireUnchanged(ifMatch, work.version());
        batches.keep(place.batch());
        return work;
    }

    private BenchParcel save(Work work, Checks checks) {
        batches.save(work.shipment().id(), checks);
        return bench.view(bench.workOn(work.shipment()));
    }

    private BenchParcel apply(Work work, Caller caller, ChangeShipments.Event event) {
        return bench.view(bench.workOn(
                changes.apply(List.of(work.shipment()), caller, event).get(0)));
    }
}
