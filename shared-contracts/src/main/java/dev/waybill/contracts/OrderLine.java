package dev.waybill.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One line of an order. What it says of the product is as it was when the line was ordered.
 *
 * @param unitPrice a decimal, exact to the currency's minor unit
 * @param weightGrams of one unit
 * @param total what all of its units cost, which a discount can make differ from quantity times unit price
 * @param hsCode the product's tariff number, for customs
 * @param originCountry where the product was made, as an ISO 3166-1 alpha-2 code
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record OrderLine(
        String sku,
        String name,
        int quantity,
        String unitPrice,
        int weightGrams,
        String total,
        @Nullable String hsCode,
        @Nullable String originCountry,
        @Nullable String barcode) {

    /** Release 1 gave no total. */
    public OrderLine {
        if (total == null && unitPrice != null) {
            total = times(unitPrice, quantity);
        }
    }

    /** Without a discount or codes. */
    public OrderLine(String sku, String name, int quantity, String unitPrice, int weightGrams) {
        this(sku, name, quantity, unitPrice, weightGrams, times(unitPrice, quantity), null, null, null);
    }

    /** What a line costs that gives no total. */
    public static String times(String unitPrice, int quantity) {
        return new BigDecimal(unitPrice).multiply(BigDecimal.valueOf(quantity)).toPlainString();
    }
}
