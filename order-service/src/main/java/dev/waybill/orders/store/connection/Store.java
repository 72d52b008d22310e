package dev.waybill.orders.store.connection;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.store.StoreKind;
import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.secrets.SecretBox;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A store as a person has set it up. How its polls are going is in {@link Walks}, so that they leave its version alone. */
@Entity
@Table(name = "stores")
class Store {

    /** Equal while a store is reached in the same way. The version is not enough, since a restore rewinds it. */
    record Access(long version, String url, String sealedKey, String sealedSecret) {}

    private static final int KEY_ENDING = 7;

    @Id
    private UUID id = Ids.next();

    @Version
    private @Nullable Long version;

    private String name = "";
    private String kind = "";
    private String url = "";
    private String skuSuffix = "";

    @SuppressWarnings("unused") // Read by StoreViews' SQL.
    private String keyEnding = "";

    private @Nullable String sealedKey;
    private @Nullable String sealedSecret;
    private @Nullable String sealedWebhookSecret;
    private String status = StoreStatus.PREVIEW.wireName();
    private @Nullable Instant since;
    private @Nullable Instant sinceChosenAt;

    @SuppressWarnings("unused")
    private Instant createdAt = Instant.EPOCH;

    protected Store() {}

    /** The first of its kind names its products as its exported files do. */
    Store(String name, StoreKind kind, boolean firstOfItsKind, Instant now) {
        this.name = name;
        this.skuSuffix = firstOfItsKind ? "" : "-" + name;
        this.kind = kind.wireName();
        this.createdAt = now;
    }

    UUID id() {
        return id;
    }

    long version() {
        return requireNonNull(version);
    }

    String name() {
        return name;
    }

    StoreKind kind() {
        return WireName.parse(StoreKind.class, kind);
    }

    String url() {
        return url;
    }

    String skuSuffix() {
        return skuSuffix;
    }

    StoreStatus status() {
        return WireName.parse(StoreStatus.class, status);
    }

    Cutoff cutoff() {
        return since == null ? Cutoff.NONE : new Cutoff(since, requireNonNull(sinceChosenAt));
    }

    Access access() {
        return new Access(version(), url, requireNonNull(sealedKey), requireNonNull(sealedSecret));
    }

    boolean isRemoved() {
        return sealedKey == null;
    }

    String key(SecretBox box) {
        return box.open(requireNonNull(sealedKey));
    }

    String secret(SecretBox box) {
        return box.open(requireNonNull(sealedSecret));
    }

    /** Shopify signs an app's webhooks with the app's secret, and a person may give WooCommerce the same. */
    List<String> webhookSecrets(SecretBox box) {
        return Stream.of(sealedWebhookSecret, sealedSecret)
                .filter(Objects::nonNull)
                .map(box::open)
                .toList();
    }

    void reach(String address, String key, String secret, SecretBox box) {
        url = address;
        keyEnding = key.substring(key.length() - Math.min(KEY_ENDING, key.length() / 3));
        sealedKey = box.seal(key);
        sealedSecret = box.seal(secret);
    }

    void signWebhooksWith(String secret, SecretBox box) {
        sealedWebhookSecret = box.seal(secret);
    }

    void takeSince(Instant time, Instant now) {
        since = time;
        sinceChosenAt = now;
    }

    void become(StoreStatus next) {
        status = next.wireName();
    }

    void remove() {
        sealedKey = null;
        sealedSecret = null;
        sealedWebhookSecret = null;
        become(StoreStatus.PREVIEW);
    }
}
