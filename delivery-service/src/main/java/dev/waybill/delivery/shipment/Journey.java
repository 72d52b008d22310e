package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a parcel has been.
 *
 * @param scans oldest first
 * @param leftAt when it left the shop; set once
 * @param returnedAt when it was back; set once
 */
public record Journey(
        List<Scan> scans,
        @Nullable Instant leftAt,
        @Nullable Instant returnedAt) {

    static final Journey NOT_BEGUN = new Journey(List.of(), null, null);

    private static final int SCANS_KEPT = 500;

    /** How far along a status is. A parcel only ever moves to a later stage, and a lost one can still turn up. */
    public static int stage(ShipmentStatus status) {
        return switch (status) {
            case PENDING, BOOKING, LABELLED, VOIDING, VOIDED -> 0;
            case IN_TRANSIT -> 1;
            case OUT_FOR_DELIVERY -> 2;
            case RETURNING -> 3;
            case LOST -> 4;
            case DELIVERED, RETURNED -> 5;
        };
    }

    boolean holds(Scan scan) {
        return scans.stream().anyMatch(scan::repeats);
    }

    boolean holdsAnyAfter(Scan scan) {
        return scans.stream().anyMatch(known -> known.at().isAfter(scan.at()));
    }

    /** A carrier's "delivered" after "return to sender" means back at the shop. */
    ShipmentStatus meaningOf(Scan scan) {
        boolean backAtTheShop = scan.by() == null
                && scan.status() == ShipmentStatus.DELIVERED
                && scans.stream().anyMatch(known -> known.status() == ShipmentStatus.RETURNING);
        return backAtTheShop ? ShipmentStatus.RETURNED : scan.status();
    }

    Journey with(Scan scan) {
        List<Scan> all = Stream.concat(scans.stream(), Stream.of(scan))
                .sorted(Comparator.comparing(Scan::at))
                .skip(scans.size() < SCANS_KEPT ? 0 : 1)
                .toList();
        return new Journey(all, leftAt, returnedAt);
    }

    Journey anonymous() {
        return new Journey(scans.stream().map(Scan::anonymous).toList(), leftAt, returnedAt);
    }

    public Journey reaching(ShipmentStatus status, Instant at) {
        return new Journey(scans, leftAt == null ? at : leftAt, status == ShipmentStatus.RETURNED ? at : returnedAt);
    }
}
