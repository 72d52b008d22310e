package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.Cached;
import dev.waybill.messaging.jobs.QueueStatus;
import dev.waybill.messaging.jobs.Queues;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/** Totals over all queues, read when they are scraped. */
final class JobMetrics implements MeterBinder {

    private final Queues queues;
    private final Leases leases;
    private final Cached<List<QueueStatus>> statuses;

    JobMetrics(Queues queues, Leases leases) {
        this.queues = queues;
        this.leases = leases;
        this.statuses = new Cached<>(queues::all);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        count(registry, "waiting", QueueStatus::waiting);
        count(registry, "delayed", QueueStatus::delayed);
        count(registry, "running", QueueStatus::running);
        count(registry, "failed", QueueStatus::failed);
        TimeGauge.builder("waybill.jobs.age", this::oldestWaitMillis, TimeUnit.MILLISECONDS)
                .description("How long the oldest waiting job of a queue that is not paused has been due")
                .register(registry);
        TimeGauge.builder(
                        "waybill.database.transaction.age",
                        () -> queues.openTransactions().oldest().toMillis(),
                        TimeUnit.MILLISECONDS)
                .description("The age of the oldest open transaction, which holds back the vacuum")
                .register(registry);
        Gauge.builder(
                        "waybill.database.transactions.hidden",
                        () -> queues.openTransactions().hidden())
                .description("Open transactions whose age the database user may not see without pg_read_all_stats")
                .register(registry);
        FunctionCounter.builder("waybill.jobs.completed", leases, Leases::totalCompleted)
                .description("Jobs that were completed through this instance")
                .register(registry);
    }

    private void count(MeterRegistry registry, String status, ToLongFunction<QueueStatus> jobs) {
        Gauge.builder(
                        "waybill.jobs.depth",
                        () -> statuses.get().stream().mapToLong(jobs).sum())
                .description("Jobs in all queues")
                .tag("status", status)
                .register(registry);
    }

    private long oldestWaitMillis() {
        return statuses.get().stream()
                .filter(queue -> !queue.paused())
                .mapToLong(queue -> queue.oldestWait().toMillis())
                .max()
                .orElse(0);
    }
}
