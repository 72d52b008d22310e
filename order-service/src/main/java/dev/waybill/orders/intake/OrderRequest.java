package dev.waybill.orders.intake;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderLine;
import dev.waybill.orders.order.Particulars;
import dev.waybill.orders.product.Sku;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An order as a shop sends it. Nothing in it can be trusted, not even that a field is there, until it has passed
 * {@link OrderCheck}.
 *
 * @param reference the shop's own name for the order, unique for ever
 * @param shipAfter no label is made before this time
 * @param holdUntil the order waits on hold until it is released, and is cancelled at this time
 * @param waitForStock the order reserves what there is and waits for the rest, instead of being refused
 * @param shippingMethod as the shop names it, such as "Local delivery"
 * @param note for the packer
 * @param instructions for the driver
 * @param collect the total is paid on delivery
 * @param collectExtra a decimal that is collected beside the total, such as shipping and tax; negative where a part is paid
 * @param metadata the shop's own, which is returned as given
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
        boolean waitForStock,
        @Size(max = Particulars.MAX_METHOD_LENGTH) @Nullable String shippingMethod,
        @Size(max = Particulars.MAX_NOTE_LENGTH) @Nullable String note,

        @Size(max = Particulars.MAX_INSTRUCTIONS_LENGTH) @Nullable
        String instructions,

        boolean collect,
        @Nullable String collectExtra,

        @Size(max = Particulars.MAX_METADATA_PAIRS, message = "must have at most {max} pairs") @Nullable
        Map<String, String> metadata) {

    public static final int MAX_LINES = 2000;
    public static final int MAX_QUANTITY = 1_000_000;

    /**
     * A line, whose prices are decimals such as {@code "12.50"}.
     *
     * @param total what all of its units cost, where that is not the quantity times the unit price
     */
    @Schema(name = "LineRequest")
    public record Line(
            @NotBlank @Size(max = Sku.MAX_LENGTH) String sku,
            @Min(1) @Max(MAX_QUANTITY) int quantity,
            @NotNull String unitPrice,
            @Nullable String total) {

        public Line(String sku, int quantity, String unitPrice) {
            this(sku, quantity, unitPrice, null);
        }

        /** For a source that knows only the exact total. The unit price is the nearest that the currency has. */
        public static Line costing(String sku, int quantity, Money total) {
            BigDecimal each = total.amount().divide(BigDecimal.valueOf(Math.max(1, quantity)), RoundingMode.HALF_UP);
            return new Line(sku, quantity, each.toPlainString(), total.toString());
        }

        /** Without a total that says nothing. */
        Line shortest() {
            return OrderLine.times(unitPrice, quantity).equals(total) ? new Line(sku, quantity, unitPrice) : this;
        }
    }

    /** Without {@linkplain #with particulars}. */
    public OrderRequest(
            @Nullable String reference,
            Customer customer,
            Address shipTo,
            String currency,
            List<Line> lines,
            boolean express,
            @Nullable Instant shipAfter,
            @Nullable Instant holdUntil,
            boolean waitForStock) {
        this(
                reference,
                customer,
                shipTo,
                currency,
                lines,
                express,
                shipAfter,
                holdUntil,
                waitForStock,
                null,
                null,
                null,
                false,
                null,
                null);
    }

    public OrderRequest with(Particulars given) {
        return new OrderRequest(
                reference,
                customer,
                shipTo,
                currency,
                lines,
                express,
                shipAfter,
                holdUntil,
                waitForStock,
                given.shippingMethod(),
                given.note(),
                given.instructions(),
                given.collect(),
                given.collectExtra(),
                given.metadata().isEmpty() ? null : given.metadata());
    }

    public Particulars particulars() {
        return new Particulars(
                shippingMethod, note, instructions, collect, metadata == null ? Map.of() : metadata, collectExtra);
    }
}
