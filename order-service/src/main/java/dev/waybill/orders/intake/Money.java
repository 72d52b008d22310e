package dev.waybill.orders.intake;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An amount that is exact to its currency's minor unit. It is never rounded. */
public record Money(BigDecimal amount) {

    public static final String UNKNOWN_CURRENCY = "must be a three-letter ISO 4217 code, such as USD";

    private static final Pattern DECIMAL = Pattern.compile("[0-9]{1,12}(\\.[0-9]{1,12})?");

    private static final Map<String, Currency> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .collect(Collectors.toMap(Currency::getCurrencyCode, currency -> currency));

    /** The ISO 4217 currency with this code, in either case. */
    public static Optional<Currency> currency(String code) {
        return Optional.ofNullable(CURRENCIES.get(code.toUpperCase(Locale.ROOT)));
    }

    /** Throws {@link IllegalArgumentException} with words that continue the name of the field. */
    public static Money parse(String text, Currency currency) {
        if (!DECIMAL.matcher(text).matches()) {
            throw new IllegalArgumentException(
                    "must be a decimal such as \"12.50\", with no sign and at most 12 digits before the point");
        }
        var amount = new BigDecimal(text);
        int places = currency.getDefaultFractionDigits();
        if (amount.stripTrailingZeros().scale() > places) {
            throw new IllegalArgumentException(
                    "is finer than " + currency + ", which has " + places + " decimal places");
        }
        return new Money(amount.setScale(places, RoundingMode.UNNECESSARY));
    }

    public Money times(int quantity) {
        return new Money(amount.multiply(BigDecimal.valueOf(quantity)));
    }

    public Money plus(Money other) {
        return new Money(amount.add(other.amount));
    }

    @Override
    public String toString() {
        return amount.toPlainString();
    }
}
