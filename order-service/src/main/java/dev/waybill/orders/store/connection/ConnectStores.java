package dev.waybill.orders.store.connection;

import dev.waybill.contracts.store.NewStore;
import dev.waybill.contracts.store.StoreCredentials;
import dev.waybill.contracts.store.StoreKind;
import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.contracts.store.WebhookSecret;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.Storefront;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.secrets.SecretBox;
import dev.waybill.servicekit.web.EntityTags;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Adds stores, changes their secrets, and removes them. Credentials are tried before any transaction begins. */
@Service
class ConnectStores {

    private static final int MAX_STORES = 50;
    private static final int SECRET_BYTES = 24;
    private static final Pattern NAME = Pattern.compile("[^/\\p{Cc}]+");
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Stores stores;
    private final Connections connections;
    private final RecogniseStores recognise;
    private final StoreViews views;
    private final StoreJobs jobs;
    private final SecretBox box;
    private final AuditLog audit;
    private final DatabaseClock clock;
    private final TransactionOperations transactions;

    ConnectStores(
            Stores stores,
            Connections connections,
            RecogniseStores recognise,
            StoreViews views,
            StoreJobs jobs,
            SecretBox box,
            AuditLog audit,
            DatabaseClock clock,
            TransactionOperations transactions) {
        this.stores = stores;
        this.connections = connections;
        this.recognise = recognise;
        this.views = views;
        this.jobs = jobs;
        this.box = box;
        this.audit = audit;
        this.clock = clock;
        this.transactions = transactions;
    }

    /** One that was removed comes back under its old name, at any address, and knows its orders again. */
    StoreView connect(NewStore given, Once once, Caller caller) {
        String name = given.name().strip();
        if (!NAME.matcher(name).matches()) {
            throw Refusal.invalid(
                    "/name", "must not hold a slash or a control character, since references begin with it");
        }
        String url = StoreAddress.of(given.url());
        String key = given.key().strip();
        String secret = given.secret().strip();
        Optional<UUID> known = recognise.behind(
                tryOut(given.kind(), url, key, secret),
                stores.findByKind(given.kind().wireName()).stream()
                        .map(Store::id)
                        .toList());
        try {
            return once.commit(StoreView.class, () -> {
                Store store = recordFor(name, given.kind(), url, known);
                store.reach(url, key, secret, box);
                stores.saveAndFlush(store);
                audit.record(caller, "store.connect", new Named(store.id(), name), Changes.one("Address", null, url));
                return views.get(store.id());
            });
        } catch (DataIntegrityViolationException raced) {
            throw Refusal.conflict("already_connected", "A store with this name or address was connected just now.");
        }
    }

    StoreView changeCredentials(UUID id, StoreCredentials given, @Nullable String ifMatch, Caller caller) {
        Store before = stores.connected(id);
        EntityTags.requireUnchanged(ifMatch, before.version());
        String url = given.url() == null || given.url().isBlank() ? before.url() : StoreAddress.of(given.url());
        String key = given.key().strip();
        String secret = given.secret().strip();
        Storefront front = tryOut(before.kind(), url, key, secret);
        // Another store's orders have the same ids, and would change or cancel those that are here.
        if (!url.equals(before.url())
                && views.hasOrders(id)
                && recognise.behind(front, List.of(id)).isEmpty()) {
            throw Refusal.invalid(
                    "store_refused",
                    "/url",
                    "The latest orders of " + before.name() + " cannot be read there. Connect another store apart.");
        }
        return transactions.execute(transaction -> {
            Store store = stores.lock(id);
            EntityTags.requireUnchanged(ifMatch, store.version());
            stores.findByUrl(url).filter(other -> !other.id().equals(id)).ifPresent(ConnectStores::refuseTwin);
            store.reach(url, key, secret, box);
            stores.flush();
            if (store.status() == StoreStatus.ACTIVE) {
                jobs.walkNow(id, Walk.CHANGES, Walk.OPEN_ORDERS);
            }
            audit.record(
                    caller,
                    "store.change_credentials",
                    new Named(id, store.name()),
                    Changes.one("Address", before.url(), url).secret("Key and secret", true));
            return views.get(id);
        });
    }

    /** The reply is not stored, so a repeat reads the secret that is in force. */
    WebhookSecret setWebhookSecret(UUID id, @Nullable String chosen, Once once, Caller caller) {
        once.commit(UUID.class, () -> {
            stores.lock(id).signWebhooksWith(chosen == null ? newSecret() : chosen.strip(), box);
            audit.record(
                    caller,
                    "store.webhook_secret",
                    new Named(id, stores.connected(id).name()),
                    Changes.none().secret("Webhook secret", true));
            return id;
        });
        return new WebhookSecret(
                chosen == null ? stores.connected(id).webhookSecrets(box).get(0) : null);
    }

    void remove(UUID id, @Nullable String ifMatch, Caller caller) {
        transactions.executeWithoutResult(transaction -> {
            Store store = stores.lock(id);
            EntityTags.requireUnchanged(ifMatch, store.version());
            store.remove();
            audit.record(caller, "store.remove", new Named(id, store.name()));
        });
        jobs.deleteAll(id);
    }

    private Storefront tryOut(StoreKind kind, String url, String key, String secret) {
        try {
            Storefront front = connections.open(kind, url, key, secret, "");
            front.check();
            return front;
        } catch (StoreFailure failure) {
            throw Refusal.invalid(
                    "store_refused", failure.kind() == StoreFailure.Kind.CREDENTIALS ? "/key" : "/url", failure.why());
        }
    }

    private Store recordFor(String name, StoreKind kind, String url, Optional<UUID> known) {
        if (stores.countBySealedKeyNotNull() >= MAX_STORES) {
            throw Refusal.conflict(
                    "too_many_stores", "There can be at most " + MAX_STORES + " stores. Remove one first.");
        }
        Optional<Store> named = namedAndNeeded(stores.findByNameIgnoreCase(name));
        Optional<Store> same = namedAndNeeded(stores.findByUrl(url)).or(() -> known.flatMap(stores::findById));
        if (named.isPresent()
                && named.equals(same)
                && named.get().isRemoved()
                && named.get().kind() == kind) {
            return named.get();
        }
        same.ifPresent(ConnectStores::refuseTwin);
        if (named.isPresent()) {
            throw Refusal.conflict(
                    "name_taken",
                    "The references of another store's orders begin with " + name + ". Choose another name.");
        }
        return new Store(name, kind, !stores.existsByKind(kind.wireName()), clock.now());
    }

    /** A removed store that brought no order has nothing to keep its name or its address for. */
    private Optional<Store> namedAndNeeded(Optional<Store> found) {
        if (found.isPresent()
                && found.get().isRemoved()
                && !views.hasOrders(found.get().id())) {
            stores.delete(found.get());
            stores.flush();
            return Optional.empty();
        }
        return found;
    }

    private static void refuseTwin(Store other) {
        throw Refusal.conflict(
                "already_connected",
                other.isRemoved()
                        ? "This store was connected as " + other.name()
                                + ". Use that name again, so that it knows its orders."
                        : "This store is connected already, as " + other.name()
                                + ". If it has moved, change its address there.");
    }

    private static String newSecret() {
        var bytes = new byte[SECRET_BYTES];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
