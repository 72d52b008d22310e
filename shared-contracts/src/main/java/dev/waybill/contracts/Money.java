package dev.waybill.contracts;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.math.BigDecimal;

/**
 * A price.
 *
 * @param amount a decimal
 * @param currency an ISO 4217 code
 */
public record Money(
        @NotNull @Pattern(regexp = "\\d{1,12}(\\.\\d{1,6})?", message = "must be a decimal such as 12.50")
        String amount,

        @NotNull @Pattern(regexp = "[A-Z]{3}", message = "must be a three-letter code such as USD")
        String currency) {

    public BigDecimal decimal() {
        return new BigDecimal(amount);
    }

    /** False for another currency, since nothing here knows a rate of exchange. */
    public boolean covers(Money price) {
        return currency.equals(price.currency) && decimal().compareTo(price.decimal()) >= 0;
    }

    /** As in {@code 12.50 USD}. */
    public String text() {
        return amount + " " + currency;
    }
}
