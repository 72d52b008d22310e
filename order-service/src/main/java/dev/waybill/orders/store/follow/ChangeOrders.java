package dev.waybill.orders.store.follow;

import dev.waybill.contracts.OrderSource;
import dev.waybill.orders.intake.Shelf;
import dev.waybill.orders.order.Amendments;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.plan.Holding;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Problems;
import dev.waybill.orders.store.connection.StoreJobs;
import dev.waybill.orders.store.connection.Trouble;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import jakarta.validation.Validator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Changes a store's orders that are here. It runs in the caller's transaction, which has the order locked. */
@Service
class ChangeOrders {

    private final Stock stock;
    private final SaveOrders save;
    private final Links links;
    private final Problems problems;
    private final WatchRaces races;
    private final StoreJobs jobs;
    private final Continuity continuity;
    private final Validator validator;

    ChangeOrders(
            Stock stock,
            SaveOrders save,
            Links links,
            Problems problems,
            WatchRaces races,
            StoreJobs jobs,
            Continuity continuity,
            Validator validator) {
        this.stock = stock;
        this.save = save;
        this.links = links;
        this.problems = problems;
        this.races = races;
        this.jobs = jobs;
        this.continuity = continuity;
        this.validator = validator;
    }

    /**
     * Lets the rules change the order, and stores all that follows.
     *
     * @param skus those that it may need more of
     */
    void apply(Connection store, OrderSource source, Order order, Set<String> skus, Function<Following, Seen> rules) {
        Footing footing = continuity.footing();
        footing.refuseIfRestored();
        Set<String> all = new HashSet<>(skus);
        if (!skus.isEmpty()) {
            all.addAll(Holding.of(order.planning()).need().skus());
            all.addAll(order.planning().wanted().ordered().skus());
        }
        Amendments amend = order.amend(store.actor(), footing.now());
        if (order.terms().source() == null) {
            amend.linkTo(source);
        }
        long version = order.state().version();
        var following =
                new Following(order, amend, new CheckingDesk(order, new Shelf(stock.lock(all), Set.of()), validator));
        Seen seen = rules.apply(following);
        if (order.state().version() != version && order.planning().awaitsAnAnswer()) {
            races.watch(order.id());
        }
        for (Trouble trouble : following.troubles()) {
            if (problems.raise(store.id(), source.id(), source.number(), order.id(), trouble)) {
                amend.needsAttention(trouble.detail());
            }
        }
        save.changed(List.of(order), footing.now());
        links.save(store.id(), source.id(), order.snapshot(), order.terms().erasedAt() == null ? seen : seen.erased());
        // Writing back is owed whether or not its first job survived a pause, a removal or a restore.
        if (order.planning().settled().has(Parcel::hasLeft)) {
            jobs.write(store.id(), List.of(source.id()));
        }
    }
}
