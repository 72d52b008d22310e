package dev.waybill.orders.store.connection;

import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.orders.store.Platform;
import dev.waybill.orders.store.Storefront;
import java.util.UUID;
import java.util.function.Supplier;

/** A store as it is set up now, and the way to it. */
public record Connection(
        UUID id,
        String name,
        String url,
        StoreStatus status,
        Cutoff cutoff,
        Platform platform,
        Supplier<Storefront> opener) {

    /** Throws a {@link StoreFailure} if its credentials cannot be opened. */
    public Storefront front() {
        return opener.get();
    }

    public String pageOf(String orderId) {
        return platform.pageOf(url, orderId);
    }

    public String referenceOf(String number) {
        return name + "/" + number;
    }

    /** What a timeline calls it. */
    public String actor() {
        return "store " + name;
    }
}
