package dev.waybill.messaging.jobs.engine;

import static dev.waybill.messaging.jobs.engine.Instance.A;
import static dev.waybill.messaging.jobs.engine.Instance.PATIENCE;
import static dev.waybill.messaging.jobs.engine.Instance.ids;
import static dev.waybill.messaging.jobs.engine.Instance.newQueue;
import static dev.waybill.messaging.jobs.engine.Instance.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.testkit.BreakableLink;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.Scale;
import dev.waybill.testkit.TestServers;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class DatabaseFaultsTest {

    private static final Database DATABASE = Instance.sharedDatabase();

    private final String queue = newQueue();

    @Test
    void a_plan_made_for_an_empty_table_still_leases_exactly_what_is_asked_and_reads_little_more() {
        try (var fresh = new Instance(TestServers.newDatabase(), Map.of())) {
            fresh.queues.create(queue);
            fresh.jdbc.sql("analyze messaging.jobs").update();

            long rowsRead = fresh.transaction.execute(status -> {
                claimAndComplete(fresh, new Bookmark(), 10);
                fresh.jobs.add(queue, numbered(100_000));
                long before = rowsRead(fresh);
                assertThat(claimAndComplete(fresh, new Bookmark(), 10)).isEqualTo(10);
                return rowsRead(fresh) - before;
            });

            assertThat(rowsRead).isLessThan(100);
            assertThat(fresh.take(queue, 10).jobs()).hasSize(10);
            assertThat(fresh.status(queue).running()).isEqualTo(10);
        }
    }

    @Test
    void wake_ups_are_heard_again_after_the_listening_connection_is_killed() {
        try (Instance instance = Instance.with()) {
            await().until(() -> listeners().size() == 3);
            Set<Integer> killed = listeners();
            CompletableFuture<Lease> missed = instance.waitFor(queue);

            killed.forEach(pid ->
                    A.jdbc.sql("select pg_terminate_backend(?)").param(pid).query(row -> {}));
            A.jobs.add(queue, NewJob.of("1"));

            assertThat(missed).succeedsWithin(Duration.ofSeconds(10));
            await().until(this::listeners, now -> now.size() == 3 && Collections.disjoint(now, killed));
            CompletableFuture<Lease> later = instance.waitFor(queue);
            long id = A.jobs.add(queue, NewJob.of("2"));
            assertThat(ids(later.join())).containsExactly(id);
        }
    }

    @Test
    void an_outage_spends_no_attempt_and_loses_no_outcome() {
        Queue<Job> runs = new ConcurrentLinkedQueue<>();
        var cutOff = new AtomicReference<Instance>();
        try (var link = BreakableLink.to(DATABASE.host(), DATABASE.port());
                var instance = new Instance(
                        DATABASE.through(link),
                        Map.of(),
                        Handlers.single(WorkerSettings.of(queue).maxAttempts(1), job -> {
                            boolean first = runs.isEmpty();
                            runs.add(job);
                            if (first) {
                                link.cut();
                                CompletableFuture.delayedExecutor(1500, TimeUnit.MILLISECONDS)
                                        .execute(link::heal);
                            }
                            cutOff.get().queues.exists(queue);
                            return Outcome.done();
                        }))) {
            cutOff.set(instance);

            long id = A.jobs.add(queue, NewJob.of("1"));

            A.awaitEmpty(queue);
            assertThat(runs).containsExactly(new Job(id, "1", 1, true), new Job(id, "1", 1, true));
        }
    }

    @Test
    void a_worker_keeps_its_job_through_an_outage_that_outlasts_the_lease() {
        Database own = TestServers.newDatabase();
        Queue<Job> runs = new ConcurrentLinkedQueue<>();
        var settings = WorkerSettings.of(queue).concurrency(2).lease(Duration.ofSeconds(1));
        try (var link = BreakableLink.to(own.host(), own.port());
                var instance = new Instance(
                        own.through(link),
                        Map.of("waybill.jobs.housekeeping-interval", "1h"),
                        Handlers.single(settings, job -> {
                            runs.add(job);
                            if (runs.size() == 1) {
                                link.cut();
                                CompletableFuture.runAsync(
                                                link::heal,
                                                CompletableFuture.delayedExecutor(2500, TimeUnit.MILLISECONDS))
                                        .join();
                            }
                            return Outcome.done();
                        }))) {
            instance.jobs.add(queue, NewJob.of("1"));

            await().ignoreExceptions().atMost(Duration.ofSeconds(30)).untilAsserted(() -> instance.awaitEmpty(queue));
            assertThat(runs).hasSize(1);
        }
    }

    @Test
    void a_snapshot_that_is_held_open_is_shown_and_claims_do_not_reread_what_it_keeps() throws SQLException {
        int jobs = Scale.of(10_000, 200_000);
        var meters = new SimpleMeterRegistry();
        A.bean(JobMetrics.class).bindTo(meters);
        try (Connection snapshot = DATABASE.connect()) {
            snapshot.setAutoCommit(false);
            snapshot.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            snapshot.createStatement().execute("select count(*) from messaging.jobs");
            Instant opened = Instant.now();
            A.jobs.add(queue, numbered(jobs + 10));
            var bookmark = new Bookmark();
            for (int done = 0; done < jobs; done += 1000) {
                assertThat(claimAndComplete(A, bookmark, 1000)).isEqualTo(1000);
            }

            assertThat(entriesReadByAClaimFrom(bookmark)).isLessThan(100);
            long heldMillis = Duration.between(opened, Instant.now()).toMillis();
            assertThat(meters.get("waybill.database.transaction.age")
                            .timeGauge()
                            .value(TimeUnit.MILLISECONDS))
                    .isGreaterThanOrEqualTo((double) heldMillis);
            assertThat(entriesReadByAClaimFrom(new Bookmark())).isGreaterThan(jobs);
        }

        await().atMost(PATIENCE).until(() -> entriesReadByAClaimFrom(new Bookmark()) < 100);
    }

    @Test
    void workers_keep_up_with_new_jobs_while_a_snapshot_is_held_open() throws SQLException {
        var handler = Handlers.batch(WorkerSettings.of(queue).batchSize(500), jobs -> Map.of());
        try (Connection snapshot = DATABASE.connect();
                Instance instance = Instance.with(handler)) {
            snapshot.setAutoCommit(false);
            snapshot.createStatement().execute("select pg_current_xact_id()");

            for (int round = 0; round < Scale.of(30, 1500); round++) {
                instance.jobs.add(queue, numbered(200));
            }

            await().atMost(PATIENCE).until(() -> instance.leases.totalCompleted() == 200L * Scale.of(30, 1500));
        }
    }

    private long entriesReadByAClaimFrom(Bookmark bookmark) {
        return A.transaction.execute(status -> {
            String read = "select pg_stat_get_xact_tuples_returned('messaging.jobs_waiting'::regclass)";
            long before = A.jdbc.sql(read).query(Long.class).single();
            claim(A, bookmark, 1);
            status.setRollbackOnly();
            return A.jdbc.sql(read).query(Long.class).single() - before;
        });
    }

    private List<Lease> claim(Instance instance, Bookmark bookmark, int max) {
        return new Claims(instance.jdbc).claim(queue, List.of(new Claims.Request(max, Instance.LONG)), bookmark, true);
    }

    private int claimAndComplete(Instance instance, Bookmark bookmark, int max) {
        instance.leases.complete(queue, 0, List.of(0L));
        return claim(instance, bookmark, max).stream()
                .mapToInt(lease -> instance.complete(queue, lease).size())
                .sum();
    }

    private static long rowsRead(Instance instance) {
        return instance.jdbc
                .sql("select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = 'jobs'")
                .query(Long.class)
                .single();
    }

    private Set<Integer> listeners() {
        return A.jdbc.sql(
                        "select pid from pg_stat_activity where datname = current_database() and query like 'listen %'")
                .query(Integer.class)
                .set();
    }
}
