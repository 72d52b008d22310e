package dev.waybill.dashboard.packing;

import dev.waybill.contracts.shipping.CustomsRequest;
import dev.waybill.contracts.shipping.CustomsView;
import dev.waybill.contracts.stock.Product;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.ServiceDown;
import dev.waybill.dashboard.services.Versioned;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;

/** Saves on each product what a person typed for one parcel, so that the next order has it. A value is the order's. */
record RememberCustoms(Service orders) {

    /** Returns why a product was left as it is, if one was. The others are saved all the same. */
    Optional<String> of(CustomsRequest typed, CustomsView before) {
        Map<String, CustomsView.Line> shown = new HashMap<>();
        before.items().forEach(line -> shown.put(line.sku(), line));
        List<String> failures = new ArrayList<>();
        for (CustomsRequest.Entry entry : typed.items()) {
            try {
                Optional.ofNullable(shown.get(entry.sku())).ifPresent(line -> save(entry, line));
            } catch (Refused refused) {
                failures.add(entry.sku() + ": " + refused.getMessage());
            } catch (ServiceDown down) {
                return Optional.of(down.getMessage());
            }
        }
        return failures.stream().findFirst();
    }

    private void save(CustomsRequest.Entry typed, CustomsView.Line shown) {
        Map<String, Object> changes = new HashMap<>();
        note(changes, "hsCode", typed.hsCode(), shown.hsCode());
        note(changes, "originCountry", typed.originCountry(), shown.originCountry());
        note(changes, "weightGrams", typed.weightGrams(), shown.weightGrams());
        if (changes.isEmpty()) {
            return;
        }
        Route route = Route.to("/products/{sku}", typed.sku());
        Versioned<Product> product = orders.versioned(route, Product.class);
        changes.put("name", product.value().name());
        changes.putIfAbsent("weightGrams", product.value().weightGrams());
        orders.send(HttpMethod.PUT, route.ifStill(product.version()), changes);
    }

    private static void note(
            Map<String, Object> changes, String field, @Nullable Object typed, @Nullable Object shown) {
        if (typed != null && !typed.equals(shown)) {
            changes.put(field, typed);
        }
    }
}
