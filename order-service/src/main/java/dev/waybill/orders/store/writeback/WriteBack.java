package dev.waybill.orders.store.writeback;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.store.Departure;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreSettings;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Problems;
import dev.waybill.orders.store.connection.StoreJobs;
import dev.waybill.orders.store.connection.Trouble;
import dev.waybill.orders.store.connection.Turn;
import dev.waybill.orders.store.follow.Link;
import dev.waybill.orders.store.follow.Links;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * Writes what an order owes its store. No store has an idempotency key, so each write reads first, and none follows an
 * unanswered one until that has had time to take effect.
 */
@Component
class WriteBack implements JobHandler {

    /** Then the order is listed, and left to the sweeps. */
    private static final int ATTEMPTS = 8;

    private final Turn turn;
    private final Orders orders;
    private final Links links;
    private final Problems problems;
    private final StoreJobs jobs;
    private final DatabaseClock clock;
    private final StoreSettings settings;

    WriteBack(
            Turn turn,
            Orders orders,
            Links links,
            Problems problems,
            StoreJobs jobs,
            DatabaseClock clock,
            StoreSettings settings) {
        this.turn = turn;
        this.orders = orders;
        this.links = links;
        this.problems = problems;
        this.jobs = jobs;
        this.clock = clock;
        this.settings = settings;
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.ofEach(StoreJobs.WRITES)
                .lease(StoreJobs.LEASE)
                .concurrency(4)
                .maxAttempts(ATTEMPTS)
                .backoff(Duration.ofMillis(500), Duration.ofSeconds(15))
                .rateLimit(settings.writesPerSecond(), Duration.ofSeconds(1));
    }

    @Override
    public Outcome handle(Job job) {
        var ticket = StoredJson.read(job.payload(), StoreJobs.OfOrder.class);
        return turn.toCall(
                ticket.store(),
                store -> links.find(store.id(), ticket.id())
                        .map(link -> writeBack(store, link, job))
                        .orElseGet(Outcome::done),
                outcome -> outcome);
    }

    private Outcome writeBack(Connection store, Link link, Job job) {
        OrderSnapshot order =
                orders.read(List.of(link.orderId())).whole().get(0).snapshot();
        Owed owed = Owed.of(order, link);
        if (!owed.isNothing() && link.writeAfter() != null && link.writeAfter().isAfter(clock.now())) {
            return Outcome.notBefore(link.writeAfter());
        }
        try {
            pay(owed, store, link);
        } catch (StoreFailure failure) {
            return failed(store, link, order, job, failure);
        }
        links.setOpen(link, owed.open());
        problems.clear(store.id(), link.id(), Trouble.WRITING);
        return Outcome.done();
    }

    private void pay(Owed owed, Connection store, Link link) {
        Duration doubt = settings.timeout().plus(settings.writeAgainAfter());
        for (Departure parcel : owed.departures()) {
            links.beginWrite(link, doubt, false);
            store.front().reportLeft(link.id(), parcel);
            links.noteTold(link, parcel.trackingCode());
        }
        if (owed.completion()) {
            links.beginWrite(link, doubt, true);
            links.noteCompletion(link, store.front().complete(link.id()));
        }
    }

    private Outcome failed(Connection store, Link link, OrderSnapshot order, Job job, StoreFailure failure) {
        boolean unanswered =
                failure.kind() == StoreFailure.Kind.UNAVAILABLE || failure.kind() == StoreFailure.Kind.UNREADABLE;
        links.doubtFor(link, unanswered ? settings.writeAgainAfter() : Duration.ZERO);
        if (failure.kind() == StoreFailure.Kind.THROTTLED) {
            return jobs.backOff(store.id(), failure);
        }
        if (failure.kind() != StoreFailure.Kind.REFUSED && !job.lastAttempt()) {
            return Outcome.retry(failure.why());
        }
        var trouble = new Trouble(
                StoreProblem.Kind.NOT_WRITTEN_BACK,
                Trouble.WRITING,
                "The store has not been told that it has left. " + failure.why());
        problems.raise(store.id(), link.id(), requireNonNull(order.source()).number(), order.id(), trouble);
        return Outcome.done();
    }
}
