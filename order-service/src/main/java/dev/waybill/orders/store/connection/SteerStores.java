package dev.waybill.orders.store.connection;

import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Starts, pauses and hurries stores. */
@Service
class SteerStores {

    private final Stores stores;
    private final Walks walks;
    private final StoreJobs jobs;
    private final AuditLog audit;
    private final DatabaseClock clock;

    SteerStores(Stores stores, Walks walks, StoreJobs jobs, AuditLog audit, DatabaseClock clock) {
        this.stores = stores;
        this.walks = walks;
        this.jobs = jobs;
        this.audit = audit;
        this.clock = clock;
    }

    @Transactional
    void start(UUID id, @Nullable Instant since, Caller caller) {
        Store store = stores.lock(id);
        Instant now = clock.now();
        if (since != null) {
            store.takeSince(since, now);
        }
        walks.prepare(id, store.status() == StoreStatus.PREVIEW, now);
        var changes = Changes.one("Status", store.status(), StoreStatus.ACTIVE);
        store.become(StoreStatus.ACTIVE);
        stores.flush();
        jobs.setPaused(id, false);
        jobs.walkNow(id, Walk.values());
        audit.record(
                caller,
                "store.start",
                new Named(id, store.name()),
                since == null ? null : "Orders since " + since,
                changes);
    }

    @Transactional
    void pause(UUID id, Caller caller) {
        Store store = stores.lock(id);
        if (store.status() == StoreStatus.ACTIVE) {
            store.become(StoreStatus.PAUSED);
            stores.flush();
            jobs.setPaused(id, true);
            audit.record(
                    caller,
                    "store.pause",
                    new Named(id, store.name()),
                    Changes.one("Status", StoreStatus.ACTIVE, StoreStatus.PAUSED));
        }
    }

    @Transactional
    void sync(UUID id, Caller caller) {
        Store store = stores.lock(id);
        if (store.status() != StoreStatus.ACTIVE) {
            throw Refusal.conflict("not_active", "The store is not started. Start it first.");
        }
        jobs.walkNow(id, Walk.CHANGES, Walk.OPEN_ORDERS);
        audit.record(caller, "store.sync", new Named(id, store.name()));
    }

    /** A store's polls are jobs that never end. This puts back one that has failed for good, or was deleted. */
    @Scheduled(initialDelayString = "1m", fixedDelayString = "1m")
    void keepPolling() {
        stores.findByStatus(StoreStatus.ACTIVE.wireName()).forEach(store -> jobs.keepWalking(store.id()));
    }
}
