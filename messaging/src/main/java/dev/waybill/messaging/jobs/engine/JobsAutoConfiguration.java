package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.StoredJobs;
import io.micrometer.observation.ObservationRegistry;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The job queue, with a worker for every {@link JobHandler} and {@link BatchJobHandler} bean. */
@AutoConfiguration
@EnableConfigurationProperties(JobProperties.class)
public class JobsAutoConfiguration {

    @Bean
    Jobs jobs(JdbcClient jdbc, Wakeups wakeups, JobTraces traces) {
        return new Jobs(jdbc, wakeups, traces);
    }

    @Bean
    Queues jobQueues(JdbcClient jdbc, Wakeups wakeups) {
        return new Queues(jdbc, wakeups);
    }

    @Bean
    StoredJobs storedJobs(JdbcClient jdbc, Wakeups wakeups) {
        return new StoredJobs(jdbc, wakeups);
    }

    @Bean
    Leases jobLeases(JdbcClient jdbc, Wakeups wakeups) {
        return new Leases(jdbc, wakeups);
    }

    @Bean
    NextJobs nextJobs(JdbcClient jdbc, Leases leases, Wakeups wakeups, JobThreads threads, JobProperties settings) {
        return new NextJobs(new Claims(jdbc), leases, wakeups, threads, settings.pollInterval());
    }

    @Bean
    Workers jobWorkers(
            ObjectProvider<JobHandler> handlers,
            ObjectProvider<BatchJobHandler> batchHandlers,
            Queues queues,
            NextJobs nextJobs,
            Leases leases,
            Wakeups wakeups,
            JobThreads threads,
            JobTraces traces) {
        List<Handling> handlings = Stream.concat(
                        handlers.stream().map(handler -> new Handling(handler, traces)),
                        batchHandlers.stream().map(handler -> new Handling(handler, traces)))
                .toList();
        return new Workers(
                handlings,
                queues,
                wakeups,
                (queue, handling) -> new Worker(queue, handling, nextJobs, leases, threads));
    }

    @Bean
    Wakeups jobWakeups(JdbcClient jdbc) {
        return new Wakeups(jdbc);
    }

    @Bean
    WakeupListener jobWakeupListener(DataSource dataSource, Wakeups wakeups, NextJobs nextJobs) {
        return new WakeupListener(dataSource, wakeups, nextJobs);
    }

    @Bean
    Housekeeping jobHousekeeping(JdbcClient jdbc, JobProperties settings) {
        return new Housekeeping(jdbc, settings);
    }

    @Bean
    JobThreads jobThreads() {
        return new JobThreads();
    }

    @Bean
    JobTraces jobTraces(ObjectProvider<ObservationRegistry> observations) {
        return new JobTraces(observations.getIfAvailable(() -> ObservationRegistry.NOOP));
    }

    @Bean
    JobMetrics jobMetrics(Queues queues, Leases leases) {
        return new JobMetrics(queues, leases);
    }
}
