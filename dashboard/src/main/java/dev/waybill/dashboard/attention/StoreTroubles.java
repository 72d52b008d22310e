package dev.waybill.dashboard.attention;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.stores.ListedProblem;
import dev.waybill.dashboard.stores.StoreProgress;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A store that cannot be read is one item, however many orders wait behind it. Its other problems are a cause apart. */
record StoreTroubles(Service service) implements Source {

    private static final String FAULT = "fault.";
    private static final String PROBLEMS = "problems.";

    @Override
    public String id() {
        return "stores";
    }

    @Override
    public List<Cause> causes() {
        List<Cause> causes = new ArrayList<>();
        for (StoreView store : service.all(Route.to("/stores"), StoreView.class)) {
            StoreView.Fault fault = store.fault();
            if (fault != null && store.status() == StoreStatus.ACTIVE) {
                causes.add(new Cause(
                        id(),
                        FAULT + store.id(),
                        titleOf(store, fault),
                        "store",
                        "Stores",
                        1,
                        fault.since(),
                        List.of()));
            }
            long others = store.problems() - (fault == null ? 0 : 1);
            if (others > 0) {
                String title = "Problems with the store " + store.name();
                causes.add(new Cause(
                        id(), PROBLEMS + store.id(), title, "problem", "Stores", others, null, List.of(Fix.RETRY)));
            }
        }
        return causes;
    }

    @Override
    public Page<Item> items(String cause, @Nullable String cursor, int limit) {
        StoreView store = service.get(Route.to("/stores/{id}", storeOf(cause)), StoreView.class);
        if (cause.startsWith(PROBLEMS)) {
            Page<ListedProblem> page = ListedProblem.pageOf(service, store, cursor, limit);
            return page.map(StoreTroubles::item);
        }
        return new Page<>(
                Stream.ofNullable(store.fault())
                        .map(fault -> item(store, fault))
                        .toList(),
                null);
    }

    @Override
    public Fixed apply(Fix fix, String cause, List<String> ids) {
        return Fixed.oneByOne(
                ids, id -> service.post(Route.to("/stores/{id}/problems/{problemId}/retry", storeOf(cause), id)));
    }

    @Override
    public Outcome outcome(Fix fix, String cause, String id, Show show) {
        return new StoreProgress(service, storeOf(cause)).ofRetry(UUID.fromString(id));
    }

    private static String titleOf(StoreView store, StoreView.Fault fault) {
        return "The store " + store.name()
                + switch (fault.cause()) {
                    case CREDENTIALS -> " needs a key that works";
                    case UNAVAILABLE -> " does not answer";
                    case UNREADABLE -> " gives answers that cannot be read";
                };
    }

    private static Item item(StoreView store, StoreView.Fault fault) {
        return new Item(
                store.id().toString(),
                store.name(),
                "/stores/" + store.id(),
                store.url(),
                fault.detail(),
                null,
                fault.since(),
                List.of());
    }

    private static Item item(ListedProblem listed) {
        StoreProblem problem = listed.problem();
        return new Item(
                problem.id().toString(),
                listed.name(),
                listed.path(),
                listed.title(),
                problem.detail(),
                null,
                problem.since(),
                listed.allows(StoreProblem.Action.RETRY) ? List.of(Fix.RETRY) : List.of());
    }

    private static UUID storeOf(String cause) {
        return UUID.fromString(cause.substring(cause.indexOf('.') + 1));
    }
}
