package dev.waybill.orders.sale;

import dev.waybill.orders.intake.Money;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.product.Sku;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * A sale as a shop asks for it.
 *
 * @param unitPrice a decimal such as {@code "12.50"}
 * @param perBuyerLimit the most units in one buyer's entry
 * @param holdSeconds a winner's order waits on hold for so long, and is cancelled unless the shop releases it
 */
record SaleRequest(
        @NotBlank @Size(max = Sku.MAX_LENGTH) String sku,
        @NotNull @Min(1) @Max(OrderRequest.MAX_QUANTITY) Integer quantity,
        @NotNull String unitPrice,
        @NotBlank String currency,
        @NotNull @Min(1) @Max(OrderRequest.MAX_QUANTITY) Integer perBuyerLimit,
        @NotNull Instant startsAt,
        @NotNull Instant endsAt,
        @Min(1) @Max(THIRTY_DAYS) @Nullable Integer holdSeconds) {

    static final int THIRTY_DAYS = 30 * 24 * 3600;

    /** Its times are cut to milliseconds, which is how Redis compares them. */
    Sale toSale(String product, Instant now) {
        Instant start = startsAt.truncatedTo(ChronoUnit.MILLIS);
        Instant end = endsAt.truncatedTo(ChronoUnit.MILLIS);
        if (!end.isAfter(start)) {
            throw Refusal.invalid("/endsAt", "must be after startsAt");
        }
        if (!end.isAfter(now)) {
            throw Refusal.invalid("/endsAt", "must be in the future");
        }
        Currency known =
                Money.currency(currency).orElseThrow(() -> Refusal.invalid("/currency", Money.UNKNOWN_CURRENCY));
        var terms = new SaleTerms(
                Ids.at(now),
                product,
                quantity,
                priceIn(known),
                known.getCurrencyCode(),
                perBuyerLimit,
                holdSeconds,
                start,
                now);
        return new Sale(terms, end, null, Tally.NONE, 0);
    }

    private String priceIn(Currency known) {
        try {
            return Money.parse(unitPrice, known).toString();
        } catch (IllegalArgumentException wrong) {
            throw Refusal.invalid("/unitPrice", String.valueOf(wrong.getMessage()));
        }
    }
}
