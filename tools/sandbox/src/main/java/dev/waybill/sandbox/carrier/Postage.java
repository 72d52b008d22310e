package dev.waybill.sandbox.carrier;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A label that was sold, and what has become of it.
 *
 * @param scannedByHand whether it was taken off the van's round by an explicit scan
 */
record Postage(
        String trackingCode,
        Rate rate,
        Instant at,
        @Nullable String refundStatus,
        List<Scan> scans,
        boolean scannedByHand) {

    record Scan(String status, Instant at) {}

    static Postage sold(Rate rate) {
        var trackingCode =
                "9400" + ThreadLocalRandom.current().nextLong(100_000_000_000_000_000L, 999_999_999_999_999_999L);
        return new Postage(trackingCode, rate, Instant.now(), null, List.of(), false);
    }

    String status() {
        return lastScan().status();
    }

    Scan lastScan() {
        return scans.isEmpty() ? new Scan("unknown", at) : scans.get(scans.size() - 1);
    }

    boolean refunded() {
        return "submitted".equals(refundStatus);
    }

    boolean hasLeft() {
        return scans.stream().anyMatch(scan -> !scan.status().equals("pre_transit"));
    }

    Postage withRefund(String status) {
        return new Postage(trackingCode, rate, at, status, scans, scannedByHand);
    }

    Postage scanned(String status, boolean byHand) {
        var all = new ArrayList<>(scans);
        all.add(new Scan(status, Instant.now()));
        return new Postage(trackingCode, rate, at, refundStatus, all, scannedByHand || byHand);
    }
}
