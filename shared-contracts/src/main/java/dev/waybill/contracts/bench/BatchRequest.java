package dev.waybill.contracts.bench;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * A packer's wish for work.
 *
 * @param size how many parcels to take, at most; by default 20
 */
public record BatchRequest(
        @Min(1) @Max(BatchRequest.MOST) @Nullable Integer size) {

    public static final int MOST = 100;
}
