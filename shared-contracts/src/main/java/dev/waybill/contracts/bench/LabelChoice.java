package dev.waybill.contracts.bench;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A label to print.
 *
 * @param trackingCode of the label that was shown; if the shipment has another by now, that is not printed
 */
public record LabelChoice(
        @NotNull UUID shipmentId, @Size(max = 100) @Nullable String trackingCode) {}
