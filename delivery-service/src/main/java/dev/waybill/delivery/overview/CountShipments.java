package dev.waybill.delivery.overview;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentObserver;
import dev.waybill.servicekit.stats.ChartRange;
import dev.waybill.servicekit.stats.MinuteCounts;
import dev.waybill.servicekit.stats.Series;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Feeds the charts. */
@Component
class CountShipments implements ShipmentObserver {

    private static final String RECEIVED = "received";
    private static final String LABELLED = "labelled";
    private static final String SHIPPED = "shipped";

    /** What happened in one step of a chart. The time to label is null where nothing was labelled. */
    record Throughput(
            Instant at,
            long received,
            long labelled,
            long shipped,
            long delivered,
            long returned,
            long voided,
            @Nullable Long meanTimeToLabelMs,
            @Nullable Long maxTimeToLabelMs) {}

    private final MinuteCounts counts;

    CountShipments(MinuteCounts counts) {
        this.counts = counts;
    }

    @Override
    public void changed(List<ShipmentChange> all) {
        List<ShipmentChange> changes = all.stream()
                .filter(change -> !change.after().consignment().isReturn())
                .toList();
        counts.add(
                RECEIVED,
                changes.stream().filter(change -> change.before() == null).count());
        counts.time(
                LABELLED,
                changes.stream()
                        .filter(ShipmentChange::gainedLabel)
                        .map(change -> Duration.between(wantedSince(change.after()), change.at()))
                        .toList());
        counts.add(SHIPPED, changes.stream().filter(ShipmentChange::left).count());
        for (ShipmentStatus end : List.of(ShipmentStatus.DELIVERED, ShipmentStatus.RETURNED, ShipmentStatus.VOIDED)) {
            counts.add(
                    end.wireName(),
                    changes.stream().filter(change -> change.reached(end)).count());
        }
    }

    /** Waiting for a packer is no part of the time to label. */
    private static Instant wantedSince(Shipment shipment) {
        Instant due = shipment.consignment().dueAt();
        Packing packing = shipment.handling().packing();
        return packing != null && packing.at().isAfter(due) ? packing.at() : due;
    }

    Series<Throughput> over(ChartRange range) {
        return counts.series(
                range,
                step -> new Throughput(
                        step.at(),
                        step.count(RECEIVED),
                        step.count(LABELLED),
                        step.count(SHIPPED),
                        step.count(ShipmentStatus.DELIVERED.wireName()),
                        step.count(ShipmentStatus.RETURNED.wireName()),
                        step.count(ShipmentStatus.VOIDED.wireName()),
                        step.meanMs(LABELLED),
                        step.maxMs(LABELLED)));
    }
}
