package dev.waybill.orders.product;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** The details that people edit. Its count is in {@link Stock}. */
@Entity
@Table(name = "products")
class ProductDetails {

    @Id
    private String sku = "";

    @SuppressWarnings("unused") // Read by Stock's SQL.
    private String name = "";

    @SuppressWarnings("unused")
    private int weightGrams;

    @SuppressWarnings("unused")
    private @Nullable String hsCode;

    @SuppressWarnings("unused")
    private @Nullable String originCountry;

    @SuppressWarnings("unused")
    private @Nullable String barcode;

    protected ProductDetails() {}

    ProductDetails(String sku) {
        this.sku = sku;
    }

    String sku() {
        return sku;
    }

    void describe(StockLevel product) {
        name = product.name();
        weightGrams = product.weightGrams();
        hsCode = product.codes().hsCode();
        originCountry = product.codes().originCountry();
        barcode = product.codes().barcode();
    }
}
