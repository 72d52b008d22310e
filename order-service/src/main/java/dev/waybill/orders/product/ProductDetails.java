package dev.waybill.orders.product;

import dev.waybill.orders.search.Findable;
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

    private String name = "";

    @SuppressWarnings("unused") // Read by Stock's SQL.
    private int weightGrams;

    private @Nullable String hsCode;

    @SuppressWarnings("unused")
    private @Nullable String originCountry;

    private @Nullable String barcode;

    @SuppressWarnings("unused")
    private @Nullable String words;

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
        index();
    }

    void index() {
        words = new Findable()
                .byAnyPartOf(sku)
                .byAnyPartOf(name)
                .byAnyPartOf(barcode)
                .byAnyPartOf(hsCode)
                .words();
    }
}
