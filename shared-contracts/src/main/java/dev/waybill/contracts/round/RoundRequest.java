package dev.waybill.contracts.round;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;

/**
 * A round as its dispatcher wants it.
 *
 * @param shipmentIds the stops that are still to be made, in their order
 */
public record RoundRequest(
        @NotBlank @Size(max = 100) String driver,
        @NotNull @Size(max = MOST_STOPS) List<@NotNull UUID> shipmentIds) {

    public static final int MOST_STOPS = 200;
}
