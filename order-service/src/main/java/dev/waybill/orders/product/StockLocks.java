package dev.waybill.orders.product;

import static java.util.stream.Collectors.toMap;

import dev.waybill.servicekit.commit.RowLocked;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.dao.CannotAcquireLockException;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps a stock row that stays locked from holding up the others.
 *
 * <p>Whoever waits for a row holds a connection, and maybe other products, so every wait is short. After one has run
 * out, this instance looks which of the rows are held, and by which transaction, and does not wait for that one again.
 * Until then it costs no statement.
 */
@Component
class StockLocks {

    private static final Duration BRIEFLY = Duration.ofMillis(500);
    private static final Duration PATIENTLY = Duration.ofSeconds(2);
    private static final int CONNECTIONS_FOR_HELD_ROWS = 2;
    private static final String LOCK_NOT_AVAILABLE = "55P03";

    private sealed interface Sighting {}

    /** It was among the rows of a wait that ran out. */
    private record Suspected() implements Sighting {}

    private record HeldBy(String transaction) implements Sighting {}

    /** It passes from one slow transaction to the next, so only a place in PostgreSQL's queue gets a turn. */
    private record ChangingHands() implements Sighting {}

    private final Map<String, Sighting> sightings = new ConcurrentHashMap<>();
    private final Semaphore connections = new Semaphore(CONNECTIONS_FOR_HELD_ROWS);
    private final JdbcClient db;

    StockLocks(JdbcClient db) {
        this.db = db;
    }

    /** Runs statements that lock the rows, and wait no longer than they are told. */
    <T> T take(Collection<String> skus, Function<Duration, T> locking) {
        heldAmong(skus).stream().findAny().ifPresent(sku -> {
            throw locked(sku);
        });
        boolean changingHands = false;
        for (String sku : skus) {
            changingHands |= sightings.remove(sku, new ChangingHands());
        }
        Duration patience = changingHands ? PATIENTLY : BRIEFLY;
        return suspecting(skus, () -> locking.apply(patience));
    }

    /** For a transaction that locks this row alone, and has nobody to try again for it. */
    <T> T takePatiently(String sku, Function<Duration, T> locking) {
        List<String> skus = List.of(sku);
        int needed = heldAmong(skus).size();
        if (!connections.tryAcquire(needed)) {
            throw locked(sku);
        }
        try {
            return suspecting(skus, () -> locking.apply(PATIENTLY));
        } finally {
            connections.release(needed);
        }
    }

    Set<String> heldAmong(Collection<String> skus) {
        List<String> doubted = skus.stream().filter(sightings::containsKey).toList();
        if (doubted.isEmpty()) {
            return Set.of();
        }
        Map<String, HeldBy> holders = suspecting(doubted, () -> holdersOf(doubted));
        Set<String> held = new HashSet<>();
        for (String sku : doubted) {
            HeldBy holder = holders.get(sku);
            if (holder == null) {
                sightings.remove(sku);
            } else if (sightings.merge(sku, holder, StockLocks::after) instanceof HeldBy) {
                held.add(sku);
            }
        }
        return held;
    }

    private static Sighting after(Sighting before, Sighting now) {
        return before instanceof Suspected || before.equals(now) ? now : new ChangingHands();
    }

    /** Only trying tells whether a row is locked. Those that were free are let go, to be locked in their order. */
    private Map<String, HeldBy> holdersOf(List<String> skus) {
        db.sql("savepoint look; set local lock_timeout = " + BRIEFLY.toMillis()).update();
        Map<String, HeldBy> holders = db
                .sql("""
                with free as materialized (select sku from stock where sku = any (:skus) for update skip locked)
                select sku, xmax::text as holder from stock where sku = any (:skus) and sku not in (select sku from free)
                """)
                .param("skus", skus.toArray(String[]::new))
                .query((row, number) -> Map.entry(row.getString("sku"), new HeldBy(row.getString("holder"))))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        db.sql("rollback to look; release look").update();
        return holders;
    }

    private <T> T suspecting(Collection<String> skus, Supplier<T> locking) {
        try {
            return locking.get();
        } catch (DataAccessException failure) {
            if (failure.getMostSpecificCause() instanceof SQLException sql
                    && LOCK_NOT_AVAILABLE.equals(sql.getSQLState())) {
                skus.forEach(sku -> sightings.merge(
                        sku, new Suspected(), (before, now) -> before instanceof HeldBy ? before : now));
                throw new CannotAcquireLockException("Some stock stayed locked by another transaction", failure);
            }
            throw failure;
        }
    }

    private static RowLocked locked(String sku) {
        return new RowLocked("The stock of " + sku);
    }
}
