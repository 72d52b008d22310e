package dev.waybill.orders.imports.catalogue;

import dev.waybill.orders.product.ProductCodes;
import dev.waybill.orders.product.ProductEdit;
import org.jspecify.annotations.Nullable;

/** What a file says of a product. What is null stays as it is. */
record Described(
        @Nullable String name, @Nullable Integer grams, ProductEdit.@Nullable Count count, ProductCodes codes) {}
