package dev.waybill.orders.store.connection;

import dev.waybill.contracts.store.StoreKind;
import dev.waybill.orders.store.Platform;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreSites;
import dev.waybill.orders.store.Storefront;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.secrets.SecretBox;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Opens stores. The record is read each time, so a change on another instance is in force at once. */
@Component
public class Connections {

    private record Opened(Store.Access access, Storefront front) {}

    private final Stores stores;
    private final List<Platform> platforms;
    private final StoreSites sites;
    private final SecretBox box;
    private final Map<UUID, Opened> opened = new ConcurrentHashMap<>();

    Connections(Stores stores, List<Platform> platforms, StoreSites sites, SecretBox box) {
        this.stores = stores;
        this.platforms = platforms;
        this.sites = sites;
        this.box = box;
    }

    public Connection get(UUID id) {
        return find(id).orElseThrow(() -> Refusal.notFound("store " + id));
    }

    /** Empty once it is removed. */
    public Optional<Connection> find(UUID id) {
        Optional<Store> found = stores.findById(id).filter(store -> !store.isRemoved());
        if (found.isEmpty()) {
            opened.remove(id);
        }
        return found.map(store -> new Connection(
                id,
                store.name(),
                store.url(),
                store.status(),
                store.cutoff(),
                platformOf(store.kind()),
                () -> front(store)));
    }

    Storefront open(StoreKind kind, String url, String key, String secret, String skuSuffix) {
        return platformOf(kind).open(sites.at(url), key, secret, skuSuffix);
    }

    Platform platformOf(StoreKind kind) {
        return platforms.stream()
                .filter(platform -> platform.kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    private Storefront front(Store store) {
        Opened known = opened.get(store.id());
        if (known == null || !known.access().equals(store.access())) {
            try {
                known = new Opened(
                        store.access(),
                        open(store.kind(), store.url(), store.key(box), store.secret(box), store.skuSuffix()));
            } catch (Refusal sealed) {
                throw new StoreFailure(
                        StoreFailure.Kind.CREDENTIALS, sealed.problem().detail());
            }
            opened.put(store.id(), known);
        }
        return known.front();
    }
}
