package dev.waybill.contracts.bench;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The labels that somebody printed together, and those that they chose and did not get. */
public record PrintRun(UUID id, Instant at, String by, List<Printed> labels, List<LeftOut> leftOut) {

    /**
     * One label of the file.
     *
     * @param position from 1
     * @param problem why it can no longer be printed; only where one run is asked for
     */
    public record Printed(
            int position,
            UUID shipmentId,
            String title,
            String trackingCode,
            @Nullable String problem) {}

    /**
     * A label that was chosen and not printed.
     *
     * @param why such as "was cancelled"
     */
    public record LeftOut(UUID shipmentId, String title, String why) {}
}
