package dev.waybill.orders.phone;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberToTimeZonesMapper;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.PhoneNumberUtil.ValidationResult;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import dev.waybill.contracts.OrderSnapshot;
import java.text.Normalizer;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads phone numbers as customers type them. */
public final class PhoneNumbers {

    static final PhoneNumberUtil NUMBERS = PhoneNumberUtil.getInstance();
    static final String NO_COUNTRY = "ZZ";
    private static final Set<String> KNOWN_ZONES = ZoneId.getAvailableZoneIds();
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern GAP = Pattern.compile("[\\s\\p{Z}]");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}\\u2212]");

    private static final int MEXICO = 52;
    /** Mexico dropped these prefixes in 2019, and the library has too. Address books still have them. */
    private static final Pattern RETIRED_PREFIX = Pattern.compile("(?:0?1|04[45])([1-9][0-9]{9})");

    private PhoneNumbers() {}

    public static Optional<String> of(OrderSnapshot order) {
        return Optional.ofNullable(order.phoneNumber());
    }

    /** In a sentence that does not repeat the number. */
    public static String whyUnusable(@Nullable String typed, String country) {
        return typed == null
                ? "The order has no phone number."
                : "The phone number is neither an international one nor a valid one in " + country + ".";
    }

    public static Optional<String> international(String typed) {
        return normalise(typed, NO_COUNTRY);
    }

    /**
     * In E.164. A number without a country code is read as the address's country has it, and must be one that is in use
     * there, because a wrong guess would reach a stranger.
     */
    public static Optional<String> normalise(String typed, String country) {
        return parse(typed, country)
                .filter(number -> !number.hasExtension())
                .filter(number -> hasCountryCode(typed)
                        ? NUMBERS.isPossibleNumberWithReason(number) == ValidationResult.IS_POSSIBLE
                        : NUMBERS.isValidNumber(number))
                .map(number -> NUMBERS.format(number, PhoneNumberFormat.E164));
    }

    /** Without what copying and pasting bring: marks of direction, and special spaces, dashes and widths. */
    public static String tidy(String typed) {
        if (typed.chars().allMatch(character -> character >= ' ' && character <= '~')) {
            return typed;
        }
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("");
        return DASH.matcher(GAP.matcher(visible).replaceAll(" ")).replaceAll("-");
    }

    static boolean hasCountryCode(String typed) {
        return tidy(typed).contains("+");
    }

    /** Its digits alone, as 0 to 9 whatever their script. */
    public static String digitsOf(String typed) {
        return PhoneNumberUtil.normalizeDigitsOnly(typed);
    }

    /** Where the owner of a number in E.164 may be. If the number does not tell, where the service runs. */
    public static List<ZoneId> zonesOf(String number) {
        List<ZoneId> zones = parse(number, NO_COUNTRY).stream()
                .flatMap(parsed -> zoneNames(parsed).stream())
                .filter(KNOWN_ZONES::contains)
                .map(ZoneId::of)
                .toList();
        return zones.isEmpty() ? List.of(ZoneId.systemDefault()) : zones;
    }

    private static List<String> zoneNames(PhoneNumber number) {
        var mapper = PhoneNumberToTimeZonesMapper.getInstance();
        // The second asks only for a known prefix, so it also places a number that is newer than the library.
        return NUMBERS.isValidNumber(number)
                ? mapper.getTimeZonesForNumber(number)
                : mapper.getTimeZonesForGeographicalNumber(number);
    }

    /** False if either is not a full number, such as a sender's name. */
    public static boolean areOfOneCountry(String one, String other) {
        Optional<String> country = parse(one, NO_COUNTRY).map(NUMBERS::getRegionCodeForNumber);
        return country.isPresent() && country.equals(parse(other, NO_COUNTRY).map(NUMBERS::getRegionCodeForNumber));
    }

    static Optional<PhoneNumber> parse(String typed, String country) {
        try {
            return Optional.of(withoutRetiredPrefix(NUMBERS.parse(tidy(typed), country)));
        } catch (NumberParseException unreadable) {
            return Optional.empty();
        }
    }

    private static PhoneNumber withoutRetiredPrefix(PhoneNumber number) {
        if (number.getCountryCode() != MEXICO) {
            return number;
        }
        Matcher old = RETIRED_PREFIX.matcher(NUMBERS.getNationalSignificantNumber(number));
        return old.matches()
                ? number.setNationalNumber(Long.parseLong(old.group(1))).clearItalianLeadingZero()
                : number;
    }
}
