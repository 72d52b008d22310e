package dev.waybill.orders.intake;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.orders.product.Sku;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order as a shop sends it. Nothing in it can be trusted, not even that a field is there, until it has passed
 * {@link OrderCheck}.
 *
 * @param reference the shop's own name for the order, unique for ever
 * @param shipAfter no label is made before this time
 * @param holdUntil the order waits on hold until it is released, and is cancelled at this time
 * @param waitForStock the order reserves what there is and waits for the rest, instead of being refused
 */
public record OrderRequest(
        @Size(max = 200) @Nullable String reference,
        @NotNull @Valid Customer customer,
        @NotNull @Valid Address shipTo,
        @NotBlank String currency,

        @NotEmpty @Size(max = MAX_LINES, message = "must have at most " + MAX_LINES + " lines")
        List<@NotNull @Valid Line> lines,

        boolean express,
        @Nullable Instant shipAfter,
        @Nullable Instant holdUntil,
        boolean waitForStock) {

    public static final int MAX_LINES = 2000;
    public static final int MAX_QUANTITY = 1_000_000;

    /** A line, whose unit price is a decimal such as {@code "12.50"}. */
    @Schema(name = "LineRequest")
    public record Line(
            @NotBlank @Size(max = Sku.MAX_LENGTH) String sku,
            @Min(1) @Max(MAX_QUANTITY) int quantity,
            @NotNull String unitPrice) {}
}
