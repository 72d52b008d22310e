package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a parcel has been.
 *
 * @param scans oldest first
 * @param leftAt when it left the shop; set once, unless the scan is taken back
 * @param returnedAt when it was back; likewise
 * @param takenBackAfter the shipment's version when a scan was last taken back, or 0
 */
public record Journey(
        List<Scan> scans,
        @Nullable Instant leftAt,
        @Nullable Instant returnedAt,
        long takenBackAfter) {

    static final Journey NOT_BEGUN = new Journey(List.of(), null, null, 0);

    private static final int SCANS_KEPT = 500;

    public Optional<Scan> scan(UUID id) {
        return scans.stream().filter(scan -> scan.id().equals(id)).findFirst();
    }

    public boolean holds(Scan scan) {
        return scans.stream().anyMatch(scan::repeats);
    }

    /** How often it could not be delivered. */
    public int attempts() {
        return (int) scans.stream().filter(Scan::failed).count();
    }

    /** Whether the last that was heard of it is such an attempt. */
    public boolean endsInAttempt() {
        return !scans.isEmpty() && scans.get(scans.size() - 1).failed();
    }

    boolean holdsAnyAfter(Scan scan) {
        return scans.stream().anyMatch(known -> known.at().isAfter(scan.at()));
    }

    /** A carrier's "delivered" after "return to sender" means back at the shop. */
    public ShipmentStatus meaningOf(Scan scan) {
        boolean backAtTheShop = scan.by() == null
                && scan.status() == ShipmentStatus.DELIVERED
                && scans.stream().anyMatch(known -> known.status() == ShipmentStatus.RETURNING);
        return backAtTheShop ? ShipmentStatus.RETURNED : scan.status();
    }

    /** Those of a void label, and those in which a person put the parcel where it no longer was, or never came. */
    Set<Scan> notApplied(@Nullable String code, ShipmentStatus status) {
        Set<Scan> ignored = new HashSet<>();
        int reached = 0;
        for (Scan scan : scans) {
            ShipmentStatus place = meaningOf(scan);
            boolean otherEnd = place.stage() >= status.stage() && place != status;
            if (!scan.isOf(code) || otherEnd || (scan.by() != null && place.stage() < reached)) {
                ignored.add(scan);
            } else {
                reached = Math.max(reached, place.stage());
            }
        }
        return ignored;
    }

    /** Of that label's scans, the first that saw the parcel as far as any did. */
    Optional<Scan> furthest(@Nullable String code) {
        return scans.stream()
                .filter(scan -> scan.isOf(code))
                .reduce((first, later) ->
                        meaningOf(later).stage() > meaningOf(first).stage() ? later : first);
    }

    Journey with(Scan scan) {
        List<Scan> all = Stream.concat(scans.stream(), Stream.of(scan))
                .sorted(Comparator.comparing(Scan::at))
                .skip(scans.size() < SCANS_KEPT ? 0 : 1)
                .toList();
        return new Journey(all, leftAt, returnedAt, takenBackAfter);
    }

    /** Leaves the times for {@link #reaching} to set again. A departure that no scan showed stays. */
    Journey without(Scan wrong, @Nullable String code, long version) {
        List<Scan> others = scans.stream().filter(scan -> !scan.equals(wrong)).toList();
        if (!wrong.isOf(code)) {
            return new Journey(others, leftAt, returnedAt, version);
        }
        Instant left = wrong.at().equals(leftAt)
                ? others.stream()
                        .filter(scan -> scan.isOf(code))
                        .findFirst()
                        .map(Scan::at)
                        .orElse(null)
                : leftAt;
        return new Journey(others, left, null, version);
    }

    Journey anonymous() {
        return new Journey(scans.stream().map(Scan::anonymous).toList(), leftAt, returnedAt, takenBackAfter);
    }

    public Journey reaching(ShipmentStatus status, Instant at) {
        return new Journey(
                scans,
                leftAt == null ? at : leftAt,
                status == ShipmentStatus.RETURNED ? at : returnedAt,
                takenBackAfter);
    }
}
