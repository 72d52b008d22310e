package dev.waybill.orders.phone;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberToTimeZonesMapper;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.PhoneNumberUtil.ValidationResult;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import dev.waybill.contracts.OrderSnapshot;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads phone numbers as customers type them. */
public final class PhoneNumbers {

    static final PhoneNumberUtil NUMBERS = PhoneNumberUtil.getInstance();
    static final String NO_COUNTRY = "ZZ";
    private static final Set<String> KNOWN_ZONES = ZoneId.getAvailableZoneIds();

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
                .filter(number -> typed.contains("+")
                        ? NUMBERS.isPossibleNumberWithReason(number) == ValidationResult.IS_POSSIBLE
                        : NUMBERS.isValidNumber(number))
                .map(number -> NUMBERS.format(number, PhoneNumberFormat.E164));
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

    static Optional<PhoneNumber> parse(String typed, String country) {
        try {
            return Optional.of(NUMBERS.parse(typed, country));
        } catch (NumberParseException unreadable) {
            return Optional.empty();
        }
    }
}
