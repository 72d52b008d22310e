package dev.waybill.dashboard.packing;

import dev.waybill.contracts.shipping.CustomsView;
import dev.waybill.contracts.stock.Product;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One product on the customs form.
 *
 * @param product offers what the parcel lacks, since it may have been filled in after the order was placed
 */
record CustomsLine(CustomsView.Line declared, @Nullable Product product) {

    public @Nullable String hsCode() {
        return declared.hsCode() != null || product == null ? declared.hsCode() : product.hsCode();
    }

    public @Nullable String originCountry() {
        return declared.originCountry() != null || product == null ? declared.originCountry() : product.originCountry();
    }

    public @Nullable Integer weightGrams() {
        if (declared.weightGrams() == null && product != null && product.weightGrams() > 0) {
            return product.weightGrams();
        }
        return declared.weightGrams();
    }

    /** Such as "tariff number, weight". */
    public String missing() {
        return declared.missing().stream()
                .map(field -> switch (field) {
                    case "hsCode" -> "tariff number";
                    case "originCountry" -> "country of origin";
                    case "weightGrams" -> "weight";
                    case "unitValue" -> "value";
                    default -> field;
                })
                .collect(Collectors.joining(", "));
    }
}
