package dev.waybill.dashboard.products;

import dev.waybill.contracts.stock.Product;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.List;

/** For a field that takes a SKU. Any other can still be typed. */
public final class Suggestions {

    private static final int MOST = 500;

    private Suggestions() {}

    public static List<Product> from(Service orders) {
        return orders.page(Route.to("/products").page(null, MOST), Product.class)
                .items();
    }
}
