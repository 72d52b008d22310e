package dev.waybill.contracts.bench;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Labels to print together, in this order.
 *
 * @param again whether labels that were printed before are wanted too
 */
public record PrintRequest(
        @NotNull @Size(min = 1, max = PrintRequest.MOST) List<@NotNull @Valid LabelChoice> labels,
        @Nullable Boolean again) {

    public static final int MOST = 200;
}
