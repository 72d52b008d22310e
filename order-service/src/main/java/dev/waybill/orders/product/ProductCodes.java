package dev.waybill.orders.product;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What customs and a scanner know a product by. In an edit, a code that is null stays as it is, and a blank one is removed.
 *
 * @param originCountry an ISO 3166-1 alpha-2 code
 */
public record ProductCodes(
        @Nullable String hsCode,
        @Nullable String originCountry,
        @Nullable String barcode) {

    public static final ProductCodes NONE = new ProductCodes(null, null, null);

    private static final Pattern HS_CODE = Pattern.compile("[0-9]([. ]?[0-9]){5,13}");
    private static final Pattern BARCODE = Pattern.compile("\\P{Cc}{1,100}");
    private static final Set<String> COUNTRIES = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);

    public ProductCodes {
        hsCode = hsCode == null ? null : hsCode.strip();
        originCountry = originCountry == null ? null : originCountry.strip().toUpperCase(Locale.ROOT);
        barcode = barcode == null ? null : barcode.strip();
    }

    /** What is wrong, by the name of the field, in words that continue that name. */
    public Map<String, String> faults() {
        Map<String, String> faults = new LinkedHashMap<>();
        if (hsCode != null && !hsCode.isEmpty() && !HS_CODE.matcher(hsCode).matches()) {
            faults.put("hsCode", "must be a tariff number of 6 to 14 digits, such as 6912.00");
        }
        if (originCountry != null
                && !originCountry.isEmpty()
                && !COUNTRIES.contains(originCountry)
                && !originCountry.equals("XK")) {
            faults.put("originCountry", "must be a two-letter ISO 3166 code, such as US or GB");
        }
        if (barcode != null && !barcode.isEmpty() && !BARCODE.matcher(barcode).matches()) {
            faults.put("barcode", "must have at most 100 characters, and no control character");
        }
        return faults;
    }

    /** For a catalogue, whose wrong code must not keep its product out. */
    public ProductCodes withoutFaults() {
        Set<String> wrong = faults().keySet();
        return new ProductCodes(
                wrong.contains("hsCode") ? null : hsCode,
                wrong.contains("originCountry") ? null : originCountry,
                wrong.contains("barcode") ? null : barcode);
    }

    public ProductCodes editedBy(ProductCodes edit) {
        return new ProductCodes(
                edited(hsCode, edit.hsCode), edited(originCountry, edit.originCountry), edited(barcode, edit.barcode));
    }

    private static @Nullable String edited(@Nullable String before, @Nullable String given) {
        if (given == null) {
            return before;
        }
        return given.isEmpty() ? null : given;
    }
}
