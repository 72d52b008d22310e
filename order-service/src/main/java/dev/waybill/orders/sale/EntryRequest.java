package dev.waybill.orders.sale;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

/**
 * A buyer who asks for units. Nothing in it can be trusted, not even that a field is there, until it has passed
 * {@code EntryCheck}.
 *
 * @param buyerId the shop's own name for the buyer, who has one entry in a sale
 */
@Schema(name = "SaleEntryRequest")
public record EntryRequest(
        @NotBlank @Size(max = MAX_BUYER_ID) String buyerId,
        @Min(1) int quantity,
        @NotNull Customer customer,
        @NotNull Address shipTo) {

    public static final int MAX_BUYER_ID = 200;
}
