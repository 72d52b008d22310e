package dev.waybill.contracts.bench;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The parcels that one packer took together. One that another packer has taken since is no longer among them.
 *
 * @param keptUntil when others may take its unfinished parcels, unless work on it goes on; null once it is closed
 */
public record BatchView(
        long number,
        String packer,
        Instant takenAt,
        @Nullable Instant keptUntil,
        List<Member> parcels) {

    /**
     * One parcel.
     *
     * @param position from 1, which stays when others go
     */
    public record Member(int position, UUID shipmentId, String title, boolean express, long units, BenchStep step) {}
}
