package dev.waybill.orders.imports.layout;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Recognises values that a spreadsheet has changed on their way. None is repaired, because a wrong guess would send a
 * parcel or a message to somebody else. Each answer continues the name of the column.
 */
public final class SpreadsheetDamage {

    /** Stands before a workbook's date, in a column that holds none. */
    public static final String A_DATE = "#DATE ";

    /** Stands for a workbook's formula whose result is not in the file. */
    public static final String A_FORMULA = "#FORMULA!";

    private static final String FIX = ". Format the column as text and enter it again";

    private static final Pattern ERROR =
            Pattern.compile("#(N/A|REF!|NAME\\?|VALUE!|DIV/0!|NUM!|NULL!|ERROR!|SPILL!|CALC!|NV|WERT!|BEZUG!)");
    private static final Pattern ROUNDED = Pattern.compile("[0-9]([.,][0-9]+)?[eE]\\+[0-9]+");
    private static final Pattern WITH_DECIMALS = Pattern.compile("[0-9]+[.,]00?|[0-9]{1,3}(,[0-9]{3})+");
    private static final Pattern IN_THOUSANDS = Pattern.compile("[0-9]{1,3}([. ][0-9]{3}){2,}");
    private static final Pattern DIFFERENCE = Pattern.compile("-[0-9]+");
    private static final Pattern DATE = Pattern.compile(
            "[0-9]{1,2}[-. ]{1,2}[A-Z][a-z]{2}|[A-Z][a-z]{2}[- ][0-9]{2}|[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{2,4}");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[1-9][0-9]*");

    /** Countries whose postcodes are digits only and can begin with a zero. */
    private static final Map<Integer, Set<String>> POSTCODE_LENGTHS = Map.of(
            4, Set.of("AU", "DK", "NO", "NZ", "ZA"),
            5, Set.of("DE", "ES", "FI", "FR", "IT", "KR", "LT", "MX", "MY", "PR", "TR", "UA", "US", "VI"),
            6, Set.of("RO", "SG"),
            7, Set.of("JP"),
            8, Set.of("BR"));

    private SpreadsheetDamage() {}

    /** What shows in the cell alone. */
    public static Optional<String> in(Field field, String text) {
        if (text.startsWith(A_DATE)) {
            return Optional.of("is a date: a spreadsheet took it for one" + FIX);
        }
        if (text.equals(A_FORMULA)) {
            return Optional.of(
                    "is a formula whose result is not in the file. Waybill runs none, so save the workbook in a spreadsheet");
        }
        if (isError(text)) {
            return Optional.of("holds the spreadsheet error " + text + " in place of a value");
        }
        boolean phone = field == Field.PHONE || field == Field.ACCOUNT_PHONE || field == Field.SHIP_TO_PHONE;
        boolean digitsMatter = phone || field == Field.POSTCODE;
        if ((digitsMatter || field == Field.REFERENCE || field == Field.SKU || field == Field.BARCODE)
                && ROUNDED.matcher(text).matches()) {
            return Optional.of(
                    "is in scientific notation: a spreadsheet took it for a number and dropped digits" + FIX);
        }
        if (digitsMatter && WITH_DECIMALS.matcher(text).matches()) {
            return Optional.of(
                    "is written as an amount: a spreadsheet took it for a number, which drops a leading zero or plus"
                            + FIX);
        }
        // Taken as it stands, 7001.0 would ship beside the 7001 of an earlier file.
        if (((field == Field.REFERENCE || field == Field.BARCODE)
                        && WITH_DECIMALS.matcher(text).matches())
                || (field == Field.BARCODE && IN_THOUSANDS.matcher(text).matches())) {
            return Optional.of("is written as an amount: a spreadsheet took it for a number" + FIX);
        }
        if (phone && DIFFERENCE.matcher(text).matches()) {
            return Optional.of("is a negative number: a spreadsheet took it for a subtraction" + FIX);
        }
        if (field == Field.POSTCODE && DATE.matcher(text).matches()) {
            return Optional.of("is a date: a spreadsheet took it for one" + FIX);
        }
        return Optional.empty();
    }

    public static boolean isError(String text) {
        return text.startsWith("#") && ERROR.matcher(text).matches();
    }

    static Optional<String> inPostcode(String postcode, String country) {
        if (!WHOLE_NUMBER.matcher(postcode).matches()) {
            return Optional.empty();
        }
        int length = postcode.length();
        int due = country.equals("US") && length > 6 ? 9 : digitsIn(country);
        return length < due
                ? Optional.of("has " + length + " digits where " + country + " has " + due
                        + ": a spreadsheet drops the leading zero of a postcode" + FIX)
                : Optional.empty();
    }

    /** A number that still reaches the same phone from the order's country is not damaged. */
    static Optional<String> inPhone(String phone, String country) {
        boolean damaged = WHOLE_NUMBER.matcher(phone).matches()
                && !isValid(phone, country)
                && (isValid("0" + phone, country) || isValid("+" + phone, country));
        return damaged
                ? Optional.of("is not a phone number in " + country
                        + ", but would be one with the leading zero or plus that a spreadsheet drops" + FIX)
                : Optional.empty();
    }

    private static int digitsIn(String country) {
        return POSTCODE_LENGTHS.entrySet().stream()
                .filter(countries -> countries.getValue().contains(country))
                .mapToInt(Map.Entry::getKey)
                .findAny()
                .orElse(0);
    }

    private static boolean isValid(String phone, String country) {
        PhoneNumberUtil numbers = PhoneNumberUtil.getInstance();
        try {
            return numbers.isValidNumber(numbers.parse(phone, country));
        } catch (NumberParseException notANumber) {
            return false;
        }
    }
}
