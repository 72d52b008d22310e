package dev.waybill.dashboard.stores;

import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** How the work that a person has asked of one store stands, for its notice. */
public record StoreProgress(Service orders, UUID id) {

    StoreView read() {
        return orders.get(Route.to("/stores/{id}", id), StoreView.class);
    }

    Outcome ofSync(StoreView before) {
        StoreView store = read();
        return Objects.equals(store.lastPollAt(), before.lastPollAt()) || isBusy(store)
                ? waiting(store, "Reading the store's orders again.")
                : Outcome.done("The store's latest changes are read.");
    }

    /** A problem stays listed unless its retry has worked, so one that outlasts the store's jobs has failed again. */
    public Outcome ofRetry(UUID problemId) {
        StoreView store = read();
        Optional<StoreProblem> listed =
                orders.find(Route.to("/stores/{id}/problems/{problemId}", id, problemId), StoreProblem.class);
        if (listed.isEmpty()) {
            return Outcome.done("The retry worked, and the problem is off the list.");
        }
        return isBusy(store) || listed.get().storeOrderId() == null
                ? waiting(store, "Trying again. It leaves the list when that has worked.")
                : Outcome.failed("The problem is still there. " + listed.get().detail());
    }

    private static Outcome waiting(StoreView store, String underWay) {
        StoreView.Fault fault = store.fault();
        if (store.status() != StoreStatus.ACTIVE) {
            return Outcome.warning("Nothing is read until the store is started again.");
        }
        return Outcome.underWay(fault == null ? underWay : "The store cannot be read yet. " + fault.detail());
    }

    private static boolean isBusy(StoreView store) {
        StoreView.Progress progress = store.progress();
        return progress != null && progress.ordersToRead() + progress.ordersToWrite() > 0;
    }
}
