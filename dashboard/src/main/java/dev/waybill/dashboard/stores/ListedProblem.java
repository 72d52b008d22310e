package dev.waybill.dashboard.stores;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A store's problem in the shop's words. */
public record ListedProblem(UUID storeId, StoreProblem problem) {

    /** Without the fault that stops the whole store, which is told once and apart. */
    public static Page<ListedProblem> pageOf(Service orders, StoreView store, @Nullable String cursor, int limit) {
        StoreView.Fault fault = store.fault();
        Page<StoreProblem> page =
                orders.page(Route.to("/stores/{id}/problems", store.id()).page(cursor, limit), StoreProblem.class);
        return new Page<>(
                page.items().stream()
                        .filter(problem -> fault == null || !problem.detail().equals(fault.detail()))
                        .map(problem -> new ListedProblem(store.id(), problem))
                        .toList(),
                page.next());
    }

    public String path() {
        return "/stores/" + storeId + "/problems/" + problem.id();
    }

    public String name() {
        String number = problem.number() != null ? problem.number() : problem.storeOrderId();
        return number == null ? "The store" : "Order " + number;
    }

    public String title() {
        return switch (problem.kind()) {
            case NOT_PLACED -> "Paid, and cannot be taken";
            case DOUBTFUL -> "Waits for your approval";
            case TOO_LATE -> "Changed too late";
            case NOT_WRITTEN_BACK -> "The store was not told";
            case UNREADABLE -> "Cannot be read";
            case STORE_FAULT -> "Cannot be read in full";
        };
    }

    public boolean allows(StoreProblem.Action action) {
        return problem.actions().contains(action);
    }
}
