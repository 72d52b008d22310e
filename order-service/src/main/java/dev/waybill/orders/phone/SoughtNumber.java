package dev.waybill.orders.phone;

import static dev.waybill.orders.phone.PhoneNumbers.NO_COUNTRY;
import static dev.waybill.orders.phone.PhoneNumbers.NUMBERS;
import static dev.waybill.orders.phone.PhoneNumbers.digitsOf;

import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A number that somebody is looking for, in whichever form they know it. An extension is part of a number. */
public record SoughtNumber(String typed) {

    private static final int DIGITS_IN_EVERY_FORM = 6;
    private static final Pattern LEADING_ZEROS = Pattern.compile("^0+");

    /** The digits in which all of its forms end, and many other numbers too. */
    public String ending() {
        String digits = digitsOf(typed);
        return digits.substring(Math.max(0, digits.length() - DIGITS_IN_EVERY_FORM));
    }

    /**
     * The digits that its {@linkplain #digitsToFindBy other forms} hold too: those after a country code, or after the
     * zeros that are dialled first.
     */
    public String inEveryForm() {
        String digits = digitsOf(typed);
        String bare = LEADING_ZEROS.matcher(digits).replaceFirst("");
        return PhoneNumbers.parse(typed, NO_COUNTRY)
                .map(NUMBERS::getNationalSignificantNumber)
                .orElse(bare.length() < DIGITS_IN_EVERY_FORM ? digits : bare);
    }

    /**
     * The digits of the number on an order to this country: as written, as dialled from abroad, and as dialled at home.
     *
     * @param stored its E.164 form, if the order has that. Parsing would be most of what indexing an order costs.
     */
    public static List<String> digitsToFindBy(String written, @Nullable String stored, String country) {
        Optional<String> international = Optional.ofNullable(stored)
                .or(() -> PhoneNumbers.parse(written, country)
                        .map(number -> NUMBERS.format(number, PhoneNumberFormat.E164)));
        return Stream.concat(
                        Stream.of(written), international.stream().flatMap(number -> Stream.of(number, atHome(number))))
                .map(PhoneNumbers::digitsOf)
                .toList();
    }

    /** Whether it is the number on an order to this country. One that cannot be read is compared by all its digits. */
    public boolean is(String written, String country) {
        return read(written, country)
                .map(number -> spells(typed, number, country))
                .orElseGet(() -> digitsOf(typed).equals(digitsOf(written)));
    }

    /**
     * Whether a text that comes with no country is this number.
     *
     * @param known its {@linkplain #fullForm full forms}, which tell the country if it was typed without one
     */
    public boolean isWrittenAs(String text, Collection<String> known) {
        return digitsOf(typed).equals(digitsOf(text))
                || Stream.concat(Stream.of(typed), known.stream())
                        .flatMap(form -> read(form, NO_COUNTRY).stream())
                        .anyMatch(number -> spells(text, number, NO_COUNTRY));
    }

    /** The number on an order to this country, in the one form that all of its spellings share. */
    public static Optional<String> fullForm(String written, String country) {
        return read(written, country).map(number -> NUMBERS.format(number, PhoneNumberFormat.INTERNATIONAL));
    }

    /** A parcel may go abroad, so the text is also read as the number's own country would. */
    private static boolean spells(String text, PhoneNumber number, String country) {
        return Stream.of(country, NUMBERS.getRegionCodeForCountryCode(number.getCountryCode()))
                .flatMap(region -> read(text, region).stream())
                .anyMatch(number::equals);
    }

    /** Any digits parse in any country. They count only if the number is in use there, or is written as it would be. */
    private static Optional<PhoneNumber> read(String text, String country) {
        return PhoneNumbers.parse(text, country)
                .filter(number -> PhoneNumbers.hasCountryCode(text)
                        || NUMBERS.isValidNumber(number)
                        || isInNationalForm(text, number));
    }

    /** Of a number in E.164. No country code begins another. */
    private static String atHome(String number) {
        for (int end = "+1".length(); end < number.length() && end <= "+999".length(); end++) {
            String region = NUMBERS.getRegionCodeForCountryCode(Integer.parseInt(number.substring(1, end)));
            if (!region.equals(NO_COUNTRY)) {
                String prefix = NUMBERS.getSupportedRegions().contains(region)
                        ? NUMBERS.getNddPrefixForRegion(region, true)
                        : null;
                return Objects.toString(prefix, "") + number.substring(end);
            }
        }
        return number;
    }

    private static boolean isInNationalForm(String text, PhoneNumber number) {
        String national = NUMBERS.format(number, PhoneNumberFormat.NATIONAL);
        boolean hasAPattern = !national.equals(digitsOf(national));
        return hasAPattern && digitsOf(text).equals(digitsOf(national));
    }
}
