package dev.waybill.orders.store.follow;

import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.store.Listing;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreProduct;
import dev.waybill.orders.store.StoreSettings;
import dev.waybill.orders.store.StoreText;
import dev.waybill.orders.store.Storefront;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Problems;
import dev.waybill.orders.store.connection.StoreJobs;
import dev.waybill.orders.store.connection.Trouble;
import dev.waybill.orders.store.connection.Turn;
import dev.waybill.orders.store.connection.Walk;
import dev.waybill.orders.store.connection.Walks;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Reads a store's lists, a page to a turn, and has the orders read that may say something new. Each list is one job,
 * which never ends.
 */
@Component
class WalkLists implements JobHandler {

    private static final Logger log = LoggerFactory.getLogger(WalkLists.class);

    /** A reply or two that get lost are no fault. */
    private static final int FAILURES_TO_A_FAULT = 4;

    private static final int SWEPT_AT_ONCE = 1000;
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(1);
    private static final Duration CATALOGUE_EVERY = Duration.ofDays(1);

    private final Turn turn;
    private final Walks walks;
    private final Links links;
    private final StoreProducts products;
    private final Problems problems;
    private final StoreJobs jobs;
    private final StoreSettings settings;

    WalkLists(
            Turn turn,
            Walks walks,
            Links links,
            StoreProducts products,
            Problems problems,
            StoreJobs jobs,
            StoreSettings settings) {
        this.turn = turn;
        this.walks = walks;
        this.links = links;
        this.products = products;
        this.problems = problems;
        this.jobs = jobs;
        this.settings = settings;
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.ofEach(StoreJobs.WALKS)
                .lease(StoreJobs.LEASE)
                .concurrency(Walk.values().length)
                .backoff(AFTER_A_FAILURE, Duration.ofSeconds(20))
                .rateLimit(20, Duration.ofSeconds(1));
    }

    @Override
    public Outcome handle(Job job) {
        var ticket = StoredJson.read(job.payload(), StoreJobs.OfList.class);
        Function<Connection, Outcome> step = store -> step(store, ticket.walk());
        return ticket.walk() == Walk.CHANGES
                ? turn.toList(ticket.store(), step, outcome -> outcome)
                : turn.toCall(ticket.store(), step, outcome -> outcome);
    }

    /** The page's jobs are stored before its cursor, so a crash between the two only reads it again. */
    private Outcome step(Connection store, Walk walk) {
        Walks.Place place = walks.placeOf(store.id(), walk);
        try {
            Listing<?> page = switch (walk) {
                case CHANGES -> poll(store, place);
                case OPEN_ORDERS -> sweep(store, place);
                case CATALOGUE -> catalogue(store, place);
            };
            problems.clear(store.id(), Problems.NO_ORDER, walk.wireName());
            if (walks.advance(store.id(), walk, page)) {
                log.info("The store {} answers again, and is catching up", store.name());
            }
            return Outcome.notFor(page.next() == null ? restAfter(walk) : Duration.ZERO);
        } catch (StoreFailure failure) {
            return failure.kind() == StoreFailure.Kind.THROTTLED
                    ? jobs.backOff(store.id(), failure)
                    : failed(store, walk, failure);
        }
    }

    private Listing<Sighting> poll(Connection store, Walks.Place place) {
        Listing<Sighting> page = store.front().changedSince(place.reached().minus(settings.overlap()), place.cursor());
        haveRead(store, page, StoreJobs.SOON);
        return page;
    }

    /** An order that was deleted is in no list, so those that are open here are also read by id. */
    private Listing<Sighting> sweep(Connection store, Walks.Place place) {
        Listing<Sighting> page = store.front().openOrders(place.cursor(), Storefront.MOST_AT_ONCE);
        if (place.cursor() == null) {
            List<String> ids = links.toSweep(store.id(), "", SWEPT_AT_ONCE);
            while (!ids.isEmpty()) {
                jobs.read(store.id(), ids, StoreJobs.WHEN_IDLE);
                ids = links.toSweep(store.id(), ids.get(ids.size() - 1), SWEPT_AT_ONCE);
            }
        }
        haveRead(store, page, NewJob.DEFAULT_PRIORITY);
        if (place.endsWhole(page)) {
            problems.clear(store.id(), Problems.NO_ORDER, Trouble.LISTING);
        }
        return page;
    }

    private Listing<StoreProduct> catalogue(Connection store, Walks.Place place) {
        Listing<StoreProduct> page = store.front().catalogue(place.cursor());
        products.take(store.id(), page.items());
        return page;
    }

    private void haveRead(Connection store, Listing<Sighting> page, int priority) {
        String gap = page.gap();
        if (gap != null) {
            var trouble = new Trouble(StoreProblem.Kind.UNREADABLE, Trouble.LISTING, gap);
            problems.raise(store.id(), Problems.NO_ORDER, null, null, trouble);
        }
        if (!page.items().isEmpty()) {
            jobs.read(store.id(), links.worthReading(store, page.items()), priority);
        }
    }

    private Outcome failed(Connection store, Walk walk, StoreFailure failure) {
        int failures = walks.fail(store.id(), walk);
        boolean down = failure.kind() == StoreFailure.Kind.UNAVAILABLE;
        // A fault of the whole store fails every list, and is the poll's to report.
        boolean plain = !down && walk == Walk.CHANGES;
        if (failures < FAILURES_TO_A_FAULT && !plain) {
            if (walk != Walk.CHANGES) {
                jobs.walkNow(store.id(), Walk.CHANGES);
            }
            return Outcome.notFor(
                    Collections.min(List.of(AFTER_A_FAILURE.multipliedBy(failures), settings.pollEvery())));
        }
        if (failure.kind() == StoreFailure.Kind.REFUSED) {
            walks.beginAgain(store.id(), walk);
        }
        String detail = switch (walk) {
            case CHANGES -> failure.why();
            case OPEN_ORDERS -> "The open orders cannot be listed. " + failure.why();
            case CATALOGUE -> "The catalogue cannot be read. " + failure.why();
        };
        if (walks.report(store.id(), walk, causeOf(failure), StoreText.line(detail, 2000))) {
            log.warn("The store {} cannot be read, and is tried until it can: {}", store.name(), detail);
        }
        problems.raise(
                store.id(),
                Problems.NO_ORDER,
                null,
                null,
                new Trouble(StoreProblem.Kind.STORE_FAULT, walk.wireName(), detail));
        return Outcome.notFor(settings.pollEvery());
    }

    private Duration restAfter(Walk walk) {
        return switch (walk) {
            case CHANGES -> settings.pollEvery();
            case OPEN_ORDERS -> settings.sweepEvery();
            case CATALOGUE -> CATALOGUE_EVERY;
        };
    }

    private static StoreView.Cause causeOf(StoreFailure failure) {
        return switch (failure.kind()) {
            case CREDENTIALS -> StoreView.Cause.CREDENTIALS;
            case UNAVAILABLE, THROTTLED -> StoreView.Cause.UNAVAILABLE;
            case UNREADABLE, REFUSED -> StoreView.Cause.UNREADABLE;
        };
    }
}
