package dev.waybill.orders.imports.layout;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.orders.intake.Money;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.servicekit.web.Rfc3339;
import dev.waybill.servicekit.web.StorableText;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads numbers, keywords and times as people write them, and never guesses. What cannot be read is an
 * {@link IllegalArgumentException} with words that continue the name of the column.
 */
public final class Values {

    private static final Pattern CENTS = Pattern.compile("[0-9]{1,12}\\.[0-9]{2}");
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");
    private static final Pattern THOUSANDS_OR_UNITS = Pattern.compile("[1-9][0-9]{0,2}([.,])000");
    private static final Pattern DECIMAL_MARK = Pattern.compile(".*([.,])[0-9]{1,2}[^0-9]*");
    private static final Pattern PLAIN = Pattern.compile("([0-9]+([.,][0-9]+)?|[.,][0-9]+)([eE][+-]?[0-9]{1,2})?");
    private static final Pattern GROUPED = Pattern.compile(
            "(?<whole>[1-9][0-9]{0,2}(?<mark>[., '\u2019])([0-9]{2,3}\\k<mark>)*[0-9]{3})((?!\\k<mark>)[.,](?<decimals>[0-9]+))?");
    private static final Pattern BESIDE_A_SYMBOL =
            Pattern.compile("([\\p{L}\\p{Sc}]*) ?([0-9].*?) ?([\\p{L}\\p{Sc}]*)");

    private static final Pattern TIME = Pattern.compile(
            "(?<date>[0-9-]{10})[T ](?<clock>[0-9:.]+) ?(Z|UTC|(?<hours>[+-][0-9]{2})(:?(?<minutes>[0-9]{2}))?)",
            Pattern.CASE_INSENSITIVE);

    private static final String NOT_PAIRS = "must be a JSON object of strings, such as {\"channel\": \"web\"}";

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

    static BigDecimal signedPrice(String cell, Currency currency) {
        return cell.startsWith("-")
                ? new BigDecimal(price(cell.substring(1), currency)).negate()
                : new BigDecimal(price(cell, currency));
    }

    /** A mark before three digits can only be a thousands mark here. */
    public static long wholeNumber(String cell, long least, long most) {
        String wanted = "a whole number from " + least + " to " + most;
        String text = plainCharacters(cell);
        BigDecimal number = AMBIGUOUS.matcher(text).matches() ? new BigDecimal(digitsOf(text)) : number(text, wanted);
        if (number.stripTrailingZeros().scale() > 0
                || number.compareTo(BigDecimal.valueOf(least)) < 0
                || number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw isNot(cell, wanted);
        }
        return number.longValue();
    }

    /** Some programs write two units as 2.000, and two thousand would ship. So that takes a price with the other mark. */
    static int quantity(String cell, String price) {
        Matcher round = THOUSANDS_OR_UNITS.matcher(plainCharacters(cell));
        if (round.matches()) {
            Matcher decimals = DECIMAL_MARK.matcher(price);
            if (!decimals.matches() || decimals.group(1).equals(round.group(1))) {
                throw ambiguous(round.group());
            }
        }
        return (int) wholeNumber(cell, 1, OrderRequest.MAX_QUANTITY);
    }

    /** A measure, which often has three decimals. So a point is the decimal mark. */
    static BigDecimal measure(String cell, String wanted) {
        String text = plainCharacters(cell);
        return text.contains(".") && PLAIN.matcher(text).matches() ? new BigDecimal(text) : number(text, wanted);
    }

    /** A JSON object of strings, as the export writes it. */
    static Map<String, String> pairs(String cell) {
        Map<String, String> pairs = new LinkedHashMap<>();
        try {
            JsonNode object = JsonMapper.shared().readTree(cell);
            if (object.isObject() && object.valueStream().allMatch(JsonNode::isString)) {
                object.forEachEntry((key, value) -> pairs.put(storable(key), storable(value.asString())));
                return pairs;
            }
        } catch (JacksonException notJson) {
            throw new IllegalArgumentException(NOT_PAIRS, notJson);
        }
        throw new IllegalArgumentException(NOT_PAIRS);
    }

    private static String storable(String text) {
        StorableText.faultIn(text).ifPresent(fault -> {
            throw new IllegalArgumentException(fault);
        });
        return text;
    }

    /** Whether an amount is nothing, whatever its sign, marks and symbol. */
    public static boolean isZero(String cell) {
        String digits = digitsOf(plainCharacters(cell));
        return !digits.isEmpty() && digits.chars().allMatch(digit -> digit == '0');
    }

    static Currency currency(String cell) {
        return Money.currency(cell).orElseThrow(() -> isNot(cell, "a three-letter ISO 4217 code, such as USD"));
    }

    public static String country(String cell) {
        return Countries.codeOf(cell).orElseThrow(() -> isNot(cell, "a country's name or ISO 3166 code, such as GB"));
    }

    public static boolean yesOrNo(String cell) {
        return switch (keyword(cell)) {
            case "true", "wahr", "vrai", "verdadero", "vero", "waar", "yes", "y", "1" -> true;
            case "false", "falsch", "faux", "falso", "onwaar", "no", "n", "0" -> false;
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
    public static String keyword(String cell) {
        return plainCharacters(cell).toLowerCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
    }

    static IllegalArgumentException isNot(String cell, String wanted) {
        return new IllegalArgumentException("is \"" + Excerpt.of(cell) + "\", but must be " + wanted);
    }

    private static IllegalArgumentException ambiguous(String text) {
        return new IllegalArgumentException(
                "is \"%s\", which is ambiguous: it could mean %s or %s. Write it with no thousands mark and no spare decimals"
                        .formatted(
                                text,
                                digitsOf(text),
                                new BigDecimal(text.replace(',', '.'))
                                        .stripTrailingZeros()
                                        .toPlainString()));
    }

    private static BigDecimal number(String text, String wanted) {
        if (AMBIGUOUS.matcher(text).matches()) {
            throw ambiguous(text);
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
