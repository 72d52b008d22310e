package dev.waybill.contracts.bench;

import dev.waybill.contracts.shipment.ShipmentView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parcel as it lies on the bench.
 *
 * @param stray what has to be taken out of it
 * @param slipOutdated whether every slip that was printed for it shows an earlier plan
 * @param labelledGrams the weight that stands if it is packed without being weighed; null if it must be weighed
 * @param boxes the names of those that it can be packed in
 * @param box the one that it is packed in unless another is named
 * @param version for {@code If-Match}, without the quotes
 */
public record BenchParcel(
        ShipmentView shipment,
        BenchStep step,
        List<BenchLine> lines,
        @Nullable String stray,
        boolean slipOutdated,
        @Nullable CallBack callBack,
        @Nullable Long labelledGrams,
        List<String> boxes,
        @Nullable String box,
        long version) {}
