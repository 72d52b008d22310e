package dev.waybill.dashboard.bench;

import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.CallBack;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a screen shows, as its script sends it back. All else is the delivery service's to remember.
 *
 * @param batch null for the packer's open one
 * @param box that the packer has chosen for the parcel
 * @param calledBack the reason that it gave, if it showed a call-back
 * @param quote the {@link Quote}, if it showed rates
 */
record Shown(
        @Nullable UUID parcel,
        @Nullable Long batch,
        @Nullable String box,
        @Nullable BenchStep step,
        CallBack.@Nullable Reason calledBack,
        @Nullable String quote) {

    static final Shown OWN_BATCH = new Shown(null, null, null, null, null, null);
}
