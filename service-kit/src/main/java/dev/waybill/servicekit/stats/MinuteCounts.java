package dev.waybill.servicekit.stats;

import dev.waybill.servicekit.commit.Columns;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * The counts behind the charts. They are gathered in memory and stored in the background, so that no order waits for
 * a row that all orders share. A crash loses the last second of them, and nothing else.
 */
@Component
public class MinuteCounts implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(MinuteCounts.class);

    private record Slot(Instant minute, String name) {}

    private final Map<Slot, Tally> unsaved = new ConcurrentHashMap<>();
    private final JdbcClient db;
    private final MeterRegistry meters;

    MinuteCounts(JdbcClient db, MeterRegistry meters) {
        this.db = db;
        this.meters = meters;
    }

    /** Counts if the caller's transaction commits. */
    public void add(String name, long count) {
        if (count > 0) {
            afterCommit(name, new Tally(count, 0, 0));
        }
    }

    /** Counts one, with how long it took, if the caller's transaction commits. */
    public void time(String name, Duration taken) {
        time(name, List.of(taken));
    }

    public void time(String name, List<Duration> taken) {
        var millis =
                taken.stream().mapToLong(one -> Math.max(0, one.toMillis())).summaryStatistics();
        if (millis.getCount() > 0) {
            afterCommit(name, new Tally(millis.getCount(), millis.getSum(), millis.getMax()));
        }
    }

    /** The counts of all instances. */
    public <T> Series<T> series(ChartRange range, Function<Step, T> item) {
        Instant start = range.startAt(Instant.now());
        List<Step> steps = IntStream.range(0, range.steps)
                .mapToObj(i -> new Step(start.plusSeconds((long) i * range.stepSeconds)))
                .toList();
        db.sql("""
                select least(extract(epoch from minute - :start)::integer / :step, :last) as step, name,
                    sum(count) as count, sum(total_ms) as total_ms, max(max_ms) as max_ms
                from service_kit.minute_counts
                where minute >= :start
                group by 1, 2
                """)
                .param("start", start.atOffset(ZoneOffset.UTC))
                .param("step", range.stepSeconds)
                .param("last", range.steps - 1)
                .query(row -> {
                    var tally = new Tally(row.getLong("count"), row.getLong("total_ms"), row.getLong("max_ms"));
                    steps.get(row.getInt("step")).put(row.getString("name"), tally);
                });
        return new Series<>(range.stepSeconds, steps.stream().map(item).toList());
    }

    private void afterCommit(String name, Tally tally) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                unsaved.merge(new Slot(Instant.now().truncatedTo(ChronoUnit.MINUTES), name), tally, Tally::plus);
                meters.counter("waybill.events", "event", name).increment((double) tally.count());
            }
        });
    }

    @Scheduled(fixedDelayString = "1s")
    synchronized void save() {
        Map<Slot, Tally> taken = new HashMap<>();
        unsaved.keySet().forEach(slot -> taken.put(slot, unsaved.remove(slot)));
        try {
            if (!taken.isEmpty()) {
                store(taken);
            }
        } catch (DataAccessException failure) {
            log.debug("The charts' counts are kept for the next try", failure);
            taken.forEach((slot, tally) -> unsaved.merge(slot, tally, Tally::plus));
        }
    }

    private void store(Map<Slot, Tally> tallies) {
        db.sql("""
                with forgotten as (
                    delete from service_kit.minute_counts
                    where (minute, name) in (
                        select minute, name from service_kit.minute_counts
                        where minute < now() - interval '8 days' for update skip locked))
                insert into service_kit.minute_counts as stored
                select * from unnest(?::timestamptz[], ?::text[], ?::bigint[], ?::bigint[], ?::bigint[]) order by 1, 2
                on conflict (minute, name) do update
                set count = stored.count + excluded.count, total_ms = stored.total_ms + excluded.total_ms,
                    max_ms = greatest(stored.max_ms, excluded.max_ms)
                """)
                .params(Columns.of(tallies.entrySet())
                        .and(entry -> entry.getKey().minute())
                        .and(entry -> entry.getKey().name())
                        .and(entry -> entry.getValue().count())
                        .and(entry -> entry.getValue().totalMs())
                        .and(entry -> entry.getValue().maxMs())
                        .arrays())
                .update();
    }

    @Override
    public void close() {
        save();
    }
}
