package dev.waybill.orders.product;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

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

    protected ProductDetails() {}

    ProductDetails(String sku) {
        this.sku = sku;
    }

    String sku() {
        return sku;
    }

    void describe(String name, int weightGrams) {
        this.name = name;
        this.weightGrams = weightGrams;
    }
}
