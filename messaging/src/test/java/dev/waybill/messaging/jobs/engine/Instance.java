package dev.waybill.messaging.jobs.engine;

import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.waybill.messaging.MessagingAutoConfiguration;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.QueueStatus;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.StoredJob;
import dev.waybill.messaging.jobs.StoredJobs;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestServers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** One instance of a service, as far as jobs go. Its poll is too slow to help a test: only wake-ups and timers can. */
final class Instance implements AutoCloseable {

    static final Duration LONG = Duration.ofMinutes(5);
    static final Duration PATIENCE = Duration.ofSeconds(20);

    private static final Database SHARED = TestServers.newDatabase();
    static final Instance A = new Instance(SHARED, Map.of());
    static final Instance B = new Instance(SHARED, Map.of());

    private static final AtomicInteger QUEUES = new AtomicInteger();

    final HikariDataSource pool = new HikariDataSource();
    final JdbcClient jdbc = JdbcClient.create(pool);
    final TransactionTemplate transaction = new TransactionTemplate(new JdbcTransactionManager(pool));
    final Jobs jobs;
    final Queues queues;
    final Leases leases;
    final StoredJobs stored;

    private final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();

    Instance(Database database, Map<String, Object> settings, Object... beans) {
        pool.setJdbcUrl(database.jdbcUrl());
        pool.setUsername(database.username());
        pool.setPassword(database.password());
        pool.setMinimumIdle(1);
        pool.setConnectionTimeout(1000);
        var sources = context.getEnvironment().getPropertySources();
        sources.addFirst(new MapPropertySource("slow", Map.of("waybill.jobs.poll-interval", "1h")));
        sources.addFirst(new MapPropertySource("test", settings));
        context.getBeanFactory().registerSingleton("pool", pool);
        context.getBeanFactory().registerSingleton("jdbc", jdbc);
        for (int i = 0; i < beans.length; i++) {
            context.getBeanFactory().registerSingleton("bean" + i, beans[i]);
        }
        context.register(MessagingAutoConfiguration.class, JobsAutoConfiguration.class);
        context.refresh();
        jobs = bean(Jobs.class);
        queues = bean(Queues.class);
        leases = bean(Leases.class);
        stored = bean(StoredJobs.class);
    }

    /** A further instance beside {@link #A} and {@link #B}. */
    static Instance with(Object... beans) {
        return new Instance(SHARED, Map.of(), beans);
    }

    static Database sharedDatabase() {
        return SHARED;
    }

    static String newQueue() {
        return "queue-" + QUEUES.incrementAndGet();
    }

    static List<NewJob> numbered(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> NewJob.of(String.valueOf(n)))
                .toList();
    }

    static List<Long> ids(Lease lease) {
        return lease.jobs().stream().map(Job::id).toList();
    }

    static List<String> payloads(Lease lease) {
        return lease.jobs().stream().map(Job::payload).toList();
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    CompletableFuture<Lease> next(String queue, int max, Duration wait, Duration lease) {
        return bean(NextJobs.class).next(queue, max, wait, lease);
    }

    /** Whatever is due now. */
    Lease take(String queue, int max) {
        return take(queue, max, LONG);
    }

    Lease take(String queue, int max, Duration lease) {
        return next(queue, max, Duration.ZERO, lease).join();
    }

    /** A caller that has looked, found nothing, and now waits. A later caller's empty answer shows that. */
    CompletableFuture<Lease> waitFor(String queue) {
        CompletableFuture<Lease> waiting = next(queue, 1000, LONG, LONG);
        take(queue, 1);
        return waiting.orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    Set<Long> complete(String queue, Lease lease) {
        return leases.complete(queue, lease.token(), ids(lease));
    }

    Set<Long> putBack(String queue, Lease lease, Outcome outcome) {
        return leases.putBack(queue, lease.token(), ids(lease), outcome);
    }

    QueueStatus status(String queue) {
        return queues.find(queue).orElseThrow();
    }

    List<StoredJob> list(String queue) {
        return stored.list(queue, null, null, 0, Integer.MAX_VALUE).whole();
    }

    void awaitEmpty(String queue) {
        await().pollInterval(Duration.ofMillis(20))
                .atMost(PATIENCE)
                .until(() -> stored.list(queue, null, null, 0, 1).rows(), List::isEmpty);
    }

    @Override
    public void close() {
        context.close();
        pool.close();
    }
}
