package dev.waybill.delivery.bench;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.bench.BatchView;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.shipment.Item;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.recall.CallBacks;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.delivery.slip.Slips;
import dev.waybill.delivery.staff.Staff;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.problem.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Shows a packer their own work. Anybody else's is answered as if it did not exist. */
@Service
class ReadBench {

    private final Shipments shipments;
    private final Batches batches;
    private final CallBacks callBacks;
    private final Slips slips;
    private final Setups setups;
    private final ShipmentViews views;
    private final Staff staff;

    ReadBench(
            Shipments shipments,
            Batches batches,
            CallBacks callBacks,
            Slips slips,
            Setups setups,
            ShipmentViews views,
            Staff staff) {
        this.shipments = shipments;
        this.batches = batches;
        this.callBacks = callBacks;
        this.slips = slips;
        this.setups = setups;
        this.views = views;
        this.staff = staff;
    }

    Batch batch(long number, Caller caller) {
        return batches.find(number)
                .filter(batch -> isShownTo(caller, batch))
                .orElseThrow(() -> Refusal.notFound("batch " + number + " of yours"));
    }

    Work parcel(UUID id, Caller caller) {
        Place place = batches.placeOf(id)
                .filter(found -> isShownTo(caller, found.batch()))
                .orElseThrow(ReadBench::notYours);
        Shipment shipment = shipments.get(id);
        return new Work(shipment, place, callBacks.of(shipment).orElse(null));
    }

    /** Other roles may read any shipment. */
    void requireOwnIfAPacker(List<UUID> ids, Caller caller) {
        if (caller.role() == Role.PACKER
                && batches.placesOf(ids).stream()
                                .filter(place -> place.batch().isOf(staff.of(caller)))
                                .count()
                        < Set.copyOf(ids).size()) {
            throw notYours();
        }
    }

    Work workOn(Shipment shipment) {
        return new Work(
                shipment,
                batches.placeOf(shipment.id()).orElse(null),
                callBacks.of(shipment).orElse(null));
    }

    BenchParcel view(Work work) {
        Shipment shipment = work.shipment();
        Setup setup = setups.current();
        Packing packing = shipment.handling().packing();
        return new BenchParcel(
                views.of(shipment),
                work.step(),
                work.lines(),
                work.checks().stray(),
                shipment.isFreeToLeave() && slips.areOutdated(shipment),
                work.callBack(),
                work.asLabelled(setup).map(Parcel::grams).orElse(null),
                setup.boxes().values().stream()
                        .sorted(Comparator.comparingDouble((Box box) -> box.lengthCm() * box.widthCm() * box.heightCm())
                                .thenComparing(box -> requireNonNull(box.name())))
                        .map(box -> requireNonNull(box.name()))
                        .toList(),
                (packing == null
                                ? setup.methodOrFallback(shipment).box()
                                : packing.parcel().box())
                        .name(),
                work.version());
    }

    BatchView view(Batch batch) {
        Map<UUID, Place> places = new LinkedHashMap<>();
        batches.placesIn(batch).forEach(place -> places.put(place.shipmentId(), place));
        Set<UUID> calledBack = callBacks.among(places.keySet());
        List<BatchView.Member> entries = new ArrayList<>();
        shipments.forEach(List.copyOf(places.keySet()), shipment -> {
            Place place = requireNonNull(places.get(shipment.id()));
            Consignment asked = shipment.consignment();
            entries.add(new BatchView.Member(
                    place.position(),
                    shipment.id(),
                    asked.title(),
                    asked.express(),
                    asked.items().stream().mapToLong(Item::quantity).sum(),
                    Steps.next(shipment, place.checksFor(asked), calledBack.contains(shipment.id()))));
        });
        return new BatchView(batch.number(), batch.packer().name(), batch.takenAt(), batch.keptUntil(), entries);
    }

    private boolean isShownTo(Caller caller, Batch batch) {
        return Batch.overseesAll(caller) || batch.isOf(staff.of(caller));
    }

    static Refusal notYours() {
        return Refusal.notFound("such parcel in a batch of yours. Another packer may have taken it");
    }
}
