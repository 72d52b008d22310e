package dev.waybill.contracts.shipping;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What would be declared for a parcel.
 *
 * @param required whether it crosses a customs border
 * @param currency of the values
 * @param exportCode the export filing's number or exemption, where a person has given one
 * @param needsExportCode whether the goods are worth too much to leave the US without one
 */
public record CustomsView(
        boolean required,
        String currency,
        List<Line> items,
        @Nullable String exportCode,
        boolean needsExportCode) {

    /**
     * One product.
     *
     * @param unitValue a decimal
     * @param weightGrams of one unit
     * @param missing which of {@code hsCode}, {@code originCountry}, {@code weightGrams} and {@code unitValue} are null
     */
    public record Line(
            String sku,
            String name,
            long quantity,
            @Nullable String hsCode,
            @Nullable String originCountry,
            @Nullable Integer weightGrams,
            @Nullable String unitValue,
            List<String> missing) {}
}
