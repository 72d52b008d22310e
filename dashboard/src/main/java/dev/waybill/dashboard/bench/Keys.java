package dev.waybill.dashboard.bench;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.contracts.bench.ScannedCode;
import dev.waybill.dashboard.services.Refused;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a line that was typed or scanned at the bench means.
 *
 * @param number what follows a letter, or else a position, a line or grams
 * @param times how many units
 * @param code as it was scanned
 */
record Keys(Meaning meaning, @Nullable Integer number, int times, String code) {

    enum Meaning {
        NEXT("N"),
        PRINT("P"),
        LABELS_AGAIN("L"),
        SLIP("S"),
        CUSTOMS("C"),
        BOX("B"),
        KEEP_THE_LABEL("K"),
        QUOTE("Q"),
        USE_RATE("U"),
        MISSING("M"),
        START_OVER("R"),
        YES("Y"),
        CLOSE("X"),
        GIVE_BACK("G"),
        WEIGHT(""),
        POSITION(""),
        BY_HAND(""),
        ITEM(""),
        PAPER("");

        private final String letter;

        Meaning(String letter) {
            this.letter = letter;
        }
    }

    private static final Pattern LETTER = Pattern.compile("([A-Za-z])(?: +(\\d{1,4}))?");
    private static final Pattern TIMES = Pattern.compile("(\\d{1,9}) *\\* *(.+)");
    private static final Pattern BY_HAND = Pattern.compile("\\+ *(\\d{1,4})?");
    private static final Pattern LETTER_AND_WEIGHT = Pattern.compile("(?i)([WQ]) +(.+)");
    private static final Pattern POSITION = Pattern.compile("\\d{1,3}");

    /** A longer bare number is a barcode. */
    private static final Pattern WEIGHT = Pattern.compile("(?i)(\\d{1,5}(?:[.,]\\d{1,4})?) *(g|kg|oz|lb)?");

    private static final Pattern BARE_WEIGHT = Pattern.compile("\\d{1,5}");

    private static final Map<String, BigDecimal> GRAMS = Map.of(
            "g", BigDecimal.ONE,
            "kg", new BigDecimal("1000"),
            "oz", new BigDecimal("28.349523125"),
            "lb", new BigDecimal("453.59237"));

    /**
     * Reads a line.
     *
     * @param filling the lines of the box that is being filled, or none. Their codes go before any other meaning.
     * @param itemGrams what those weigh, as far as that is known
     */
    static Keys read(String typed, List<BenchLine> filling, long itemGrams) {
        String text = typed.strip();
        if (filling.stream().anyMatch(line -> text.equals(line.sku()) || text.equals(line.barcode()))) {
            return new Keys(Meaning.ITEM, null, 1, text);
        }
        return command(text).orElseGet(() -> {
            if (filling.isEmpty() && POSITION.matcher(text).matches()) {
                return of(Meaning.POSITION, text);
            }
            if (filling.isEmpty() || ScannedCode.isOfASlip(text)) {
                return new Keys(Meaning.PAPER, null, 1, text);
            }
            if (looksLikeTheirCodes(text, filling)) {
                throw Refused.because(("%1$s is no item of this parcel. If you scanned it, take it out."
                                + " If it is the weight, type %1$s g.")
                        .formatted(text));
            }
            if (BARE_WEIGHT.matcher(text).matches() && Long.parseLong(text) * 2 < itemGrams) {
                throw Refused.because("The items alone weigh %d g. If %s g is right, type it with its unit."
                        .formatted(itemGrams, text));
            }
            return WEIGHT.matcher(text).matches() ? weight(text) : units(text);
        });
    }

    /** Where products have short numbers, a wrong item's would pass for grams, and postage be bought for them. */
    private static boolean looksLikeTheirCodes(String text, List<BenchLine> filling) {
        return BARE_WEIGHT.matcher(text).matches()
                && filling.stream()
                        .flatMap(line -> Stream.of(line.sku(), line.barcode()))
                        .anyMatch(code -> code != null
                                && code.length() == text.length()
                                && BARE_WEIGHT.matcher(code).matches());
    }

    private static Optional<Keys> command(String text) {
        Matcher weighed = LETTER_AND_WEIGHT.matcher(text);
        if (weighed.matches()) {
            Meaning meaning = weighed.group(1).equalsIgnoreCase("Q") ? Meaning.QUOTE : Meaning.WEIGHT;
            return Optional.of(new Keys(meaning, weight(weighed.group(2)).number(), 1, ""));
        }
        Matcher letter = LETTER.matcher(text);
        return letter.matches()
                ? Stream.of(Meaning.values())
                        .filter(meaning -> meaning.letter.equalsIgnoreCase(letter.group(1)))
                        .findAny()
                        .map(meaning -> of(meaning, letter.group(2)))
                : Optional.empty();
    }

    private static Keys units(String text) {
        Matcher several = TIMES.matcher(text);
        int times = several.matches() ? Integer.parseInt(several.group(1)) : 1;
        String what = several.matches() ? several.group(2) : text;
        Matcher byHand = BY_HAND.matcher(what);
        return byHand.matches()
                ? new Keys(Meaning.BY_HAND, numberIn(byHand.group(1)), times, "")
                : new Keys(Meaning.ITEM, null, times, what);
    }

    /** Rounded up, as carriers do. */
    private static Keys weight(String text) {
        Matcher weight = WEIGHT.matcher(text);
        if (!weight.matches()
                || (weight.group(2) == null && !weight.group(1).chars().allMatch(Character::isDigit))) {
            throw Refused.because(
                    "Give the weight in whole grams, or with its unit, such as 1.25 kg, 12 oz or 2.5 lb.");
        }
        BigDecimal unit = requireNonNull(
                GRAMS.get(requireNonNullElse(weight.group(2), "g").toLowerCase(Locale.ROOT)));
        BigDecimal grams = new BigDecimal(weight.group(1).replace(',', '.')).multiply(unit);
        return new Keys(Meaning.WEIGHT, grams.setScale(0, RoundingMode.CEILING).intValueExact(), 1, "");
    }

    private static Keys of(Meaning meaning, @Nullable String number) {
        return new Keys(meaning, numberIn(number), 1, "");
    }

    private static @Nullable Integer numberIn(@Nullable String digits) {
        return digits == null ? null : Integer.valueOf(digits);
    }
}
