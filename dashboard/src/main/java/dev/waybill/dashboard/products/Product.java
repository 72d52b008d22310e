package dev.waybill.dashboard.products;

import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A product and its stock. The counts are null if it is not tracked. */
public record Product(
        String sku,
        String name,
        int weightGrams,
        @Nullable Long onHand,
        long reserved,
        @Nullable Long available) {

    private static final int MOST_SUGGESTED = 500;

    /** For a field that takes a SKU. Any other can still be typed. */
    public static List<Product> suggestions(Service orders) {
        return orders.page(Route.to("/products").page(null, MOST_SUGGESTED), Product.class)
                .items();
    }
}
