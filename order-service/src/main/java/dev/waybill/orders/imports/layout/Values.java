package dev.waybill.orders.imports.layout;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.orders.intake.Money;
import dev.waybill.servicekit.web.Rfc3339;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Currency;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads numbers, keywords and times as people write them, and never guesses. What cannot be read is an
 * {@link IllegalArgumentException} with words that continue the name of the column.
 */
final class Values {

    private static final Pattern CENTS = Pattern.compile("[0-9]{1,12}\\.[0-9]{2}");
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");
    private static final Pattern PLAIN = Pattern.compile("([0-9]+([.,][0-9]+)?|[.,][0-9]+)([eE][+-]?[0-9]{1,2})?");
    private static final Pattern GROUPED = Pattern.compile(
            "(?<whole>[1-9][0-9]{0,2}(?<mark>[., '\u2019])([0-9]{2,3}\\k<mark>)*[0-9]{3})((?!\\k<mark>)[.,](?<decimals>[0-9]+))?");
    private static final Pattern BESIDE_A_SYMBOL =
            Pattern.compile("([\\p{L}\\p{Sc}]*) ?([0-9].*?) ?([\\p{L}\\p{Sc}]*)");

    private static final Pattern TIME = Pattern.compile(
            "(?<date>[0-9-]{10})[T ](?<clock>[0-9:.]+) ?(Z|UTC|(?<hours>[+-][0-9]{2})(:?(?<minutes>[0-9]{2}))?)",
            Pattern.CASE_INSENSITIVE);

    private Values() {}

    /** The price as the API spells it. */
    static String price(String cell, Currency currency) {
        if (CENTS.matcher(cell).matches()) {
            return Money.parse(cell, currency).toString();
        }
        String text = withoutSymbol(plainCharacters(cell), currency);
        // A point before three digits is how such a currency is normally written, also by the export.
        boolean threeDecimals = currency.getDefaultFractionDigits() == 3
                && text.contains(".")
                && PLAIN.matcher(text).matches();
        BigDecimal amount = threeDecimals
                ? new BigDecimal(text)
                : number(text, "a price in " + currency + ", such as 12.50 or 12,50");
        return Money.parse(amount.stripTrailingZeros().toPlainString(), currency)
                .toString();
    }

    static long wholeNumber(String cell, long least, long most) {
        String wanted = "a whole number from " + least + " to " + most;
        BigDecimal number = number(plainCharacters(cell), wanted);
        if (number.stripTrailingZeros().scale() > 0
                || number.compareTo(BigDecimal.valueOf(least)) < 0
                || number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw isNot(cell, wanted);
        }
        return number.longValue();
    }

    /** Whether an amount is nothing, whatever its sign, marks and symbol. */
    static boolean isZero(String cell) {
        String digits = digitsOf(plainCharacters(cell));
        return !digits.isEmpty() && digits.chars().allMatch(digit -> digit == '0');
    }

    static Currency currency(String cell) {
        return Money.currency(cell).orElseThrow(() -> isNot(cell, "a three-letter ISO 4217 code, such as USD"));
    }

    static String country(String cell) {
        return Countries.codeOf(cell).orElseThrow(() -> isNot(cell, "a country's name or ISO 3166 code, such as GB"));
    }

    static boolean yesOrNo(String cell) {
        return switch (keyword(cell)) {
            case "true", "yes", "y", "1" -> true;
            case "false", "no", "n", "0" -> false;
            default -> throw isNot(cell, "true or false");
        };
    }

    static Instant time(String cell) {
        return Optional.of(TIME.matcher(plainCharacters(cell)))
                .filter(Matcher::matches)
                .flatMap(time -> Rfc3339.parse("%sT%s%s:%s"
                        .formatted(
                                time.group("date"),
                                time.group("clock"),
                                requireNonNullElse(time.group("hours"), "+00"),
                                requireNonNullElse(time.group("minutes"), "00"))))
                .orElseThrow(() -> isNot(cell, "a time with its offset, such as 2030-01-31T09:00:00Z"));
    }

    /** In lower snake case. */
    static String keyword(String cell) {
        return plainCharacters(cell).toLowerCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
    }

    static IllegalArgumentException isNot(String cell, String wanted) {
        return new IllegalArgumentException("is \"" + ImportProblem.excerpt(cell) + "\", but must be " + wanted);
    }

    private static BigDecimal number(String text, String wanted) {
        if (AMBIGUOUS.matcher(text).matches()) {
            throw new IllegalArgumentException(
                    "is \"%s\", which is ambiguous: it could mean %s or %s. Write it with no thousands mark and no spare decimals"
                            .formatted(
                                    text,
                                    digitsOf(text),
                                    new BigDecimal(text.replace(',', '.'))
                                            .stripTrailingZeros()
                                            .toPlainString()));
        }
        if (PLAIN.matcher(text).matches()) {
            return new BigDecimal(text.replace(',', '.'));
        }
        Matcher grouped = GROUPED.matcher(text);
        if (!grouped.matches()) {
            throw isNot(text, text.startsWith("-") ? wanted + ", and not negative" : wanted);
        }
        return new BigDecimal(
                digitsOf(grouped.group("whole")) + "." + requireNonNullElse(grouped.group("decimals"), "0"));
    }

    /** Another currency's symbol stays, and so the price is refused. */
    private static String withoutSymbol(String text, Currency currency) {
        Matcher parts = BESIDE_A_SYMBOL.matcher(text);
        return parts.matches() && isOwnOrNone(parts.group(1), currency) && isOwnOrNone(parts.group(3), currency)
                ? parts.group(2)
                : text;
    }

    private static boolean isOwnOrNone(String symbol, Currency currency) {
        if (symbol.isEmpty() || symbol.equalsIgnoreCase(currency.getCurrencyCode())) {
            return true;
        }
        // At home, CA$ is written as $.
        return Character.getType(symbol.charAt(symbol.length() - 1)) == Character.CURRENCY_SYMBOL
                && currency.getSymbol(Locale.US).endsWith(symbol);
    }

    private static String digitsOf(String text) {
        return text.replaceAll("[^0-9]", "");
    }

    /** Full-width digits and no-break spaces become ordinary ones. */
    private static String plainCharacters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }
}
