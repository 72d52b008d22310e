package dev.waybill.contracts.bench;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.regex.Pattern;

/** The barcode of a packing slip or a label. */
public record ScannedCode(@NotBlank @Size(max = 100) String code) {

    private static final Pattern SLIP = Pattern.compile("(?i)PS\\d{16}");

    public static boolean isOfASlip(String code) {
        return SLIP.matcher(code).matches();
    }
}
