package dev.waybill.orders.product;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.waybill.orders.product.ProductEdit.Count;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A class and not a record, because {@code "onHand": null} and no {@code onHand} at all mean different things. */
@SuppressWarnings("MultipleNullnessAnnotations") // A field is null as it arrives, until it has been validated.
final class ProductRequest {

    @JsonProperty
    @NotBlank
    @Size(max = ProductEdit.MAX_NAME_LENGTH)
    private @Nullable String name;

    @JsonProperty
    @NotNull
    @Min(0)
    @Max(ProductEdit.MAX_WEIGHT_GRAMS)
    private @Nullable Integer weightGrams;

    @JsonProperty
    @Min(0)
    @Max(StockLevel.MAX_ON_HAND)
    private @Nullable Long onHand;

    private boolean counted;
    private @Nullable String hsCode;
    private @Nullable String originCountry;
    private @Nullable String barcode;

    @JsonProperty("onHand")
    @Schema(description = "Null means untracked. Left out, the stock stays as it is.")
    void setOnHand(@Nullable Long onHand) {
        this.onHand = onHand;
        this.counted = true;
    }

    @JsonProperty("hsCode")
    @Schema(description = "The tariff number. Null removes it. Left out, it stays as it is.")
    void setHsCode(@Nullable String given) {
        hsCode = Objects.requireNonNullElse(given, "");
    }

    @JsonProperty("originCountry")
    @Schema(description = "Where it was made. Null removes it. Left out, it stays as it is.")
    void setOriginCountry(@Nullable String given) {
        originCountry = Objects.requireNonNullElse(given, "");
    }

    @JsonProperty("barcode")
    @Schema(description = "What a scanner reads. Null removes it. Left out, it stays as it is.")
    void setBarcode(@Nullable String given) {
        barcode = Objects.requireNonNullElse(given, "");
    }

    ProductEdit toEdit(String sku) {
        return new ProductEdit(
                sku,
                Objects.requireNonNull(name),
                Objects.requireNonNull(weightGrams),
                counted ? new Count(onHand) : null,
                new ProductCodes(hsCode, originCountry, barcode));
    }
}
