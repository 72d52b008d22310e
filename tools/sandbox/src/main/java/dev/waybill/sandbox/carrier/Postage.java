package dev.waybill.sandbox.carrier;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.carrier.print.LabelFormat;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A label that was sold, and what has become of it.
 *
 * @param scannedByHand whether it was taken off the van's round
 * @param converted the other formats that were asked for
 */
record Postage(
        String trackingCode,
        Rate rate,
        Instant at,
        @Nullable String refundStatus,
        List<Scan> scans,
        boolean scannedByHand,
        List<LabelFormat> converted) {

    record Scan(String status, Instant at) {}

    /** Release 1's journal has no conversions. */
    Postage {
        converted = requireNonNullElse(converted, List.of());
    }

    static Postage sold(Rate rate) {
        var trackingCode =
                "9400" + ThreadLocalRandom.current().nextLong(100_000_000_000_000_000L, 999_999_999_999_999_999L);
        return new Postage(trackingCode, rate, Instant.now(), null, List.of(), false, List.of());
    }

    String status() {
        return lastScan().status();
    }

    Scan lastScan() {
        return scans.isEmpty() ? new Scan("unknown", at) : scans.get(scans.size() - 1);
    }

    boolean refunded() {
        return "submitted".equals(refundStatus) || "refunded".equals(refundStatus);
    }

    boolean hasLeft() {
        return scans.stream().anyMatch(scan -> !scan.status().equals("pre_transit"));
    }

    Postage withRefund(String status) {
        return new Postage(trackingCode, rate, at, status, scans, scannedByHand, converted);
    }

    /** The label was thrown away days ago, so the van leaves it alone whatever the outcome. */
    Postage withRefundSettled(String status) {
        return new Postage(trackingCode, rate, at, status, scans, true, converted);
    }

    Postage convertedTo(LabelFormat format) {
        var formats =
                Stream.concat(converted.stream(), Stream.of(format)).distinct().toList();
        return new Postage(trackingCode, rate, at, refundStatus, scans, scannedByHand, formats);
    }

    Postage soldAt(Instant earlier) {
        return new Postage(trackingCode, rate, earlier, refundStatus, scans, scannedByHand, converted);
    }

    Postage scanned(String status, boolean byHand) {
        var all = Stream.concat(scans.stream(), Stream.of(new Scan(status, Instant.now())))
                .toList();
        return new Postage(trackingCode, rate, at, refundStatus, all, scannedByHand || byHand, converted);
    }
}
