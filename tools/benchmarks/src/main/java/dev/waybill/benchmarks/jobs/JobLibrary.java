package dev.waybill.benchmarks.jobs;

import com.zaxxer.hikari.HikariDataSource;
import dev.waybill.messaging.MessagingAutoConfiguration;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.engine.JobsAutoConfiguration;
import dev.waybill.servers.Endpoint;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.Collection;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The job queue as a service holds it, but inside the benchmark, since no service has a handler that does nothing. */
final class JobLibrary implements AutoCloseable {

    private final HikariDataSource pool = new HikariDataSource();
    private final JdbcClient jdbc = JdbcClient.create(pool);
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final ConfigurableApplicationContext context;

    JobLibrary(Endpoint postgres, String database, Collection<NoOpHandler> handlers) {
        pool.setJdbcUrl(postgres.jdbcUrl(database));
        pool.setUsername(Endpoint.USER);
        pool.setPassword(postgres.password());
        context = new SpringApplicationBuilder(MessagingAutoConfiguration.class, JobsAutoConfiguration.class)
                .web(WebApplicationType.NONE)
                .bannerMode(Banner.Mode.OFF)
                .properties("logging.level.root=warn")
                .initializers(starting -> {
                    var beans = starting.getBeanFactory();
                    beans.registerSingleton("pool", pool);
                    beans.registerSingleton("jdbc", jdbc);
                    handlers.forEach(handler ->
                            beans.registerSingleton(handler.settings().queue(), handler));
                })
                .run();
        context.getBean(MeterBinder.class).bindTo(meters);
    }

    Jobs jobs() {
        return context.getBean(Jobs.class);
    }

    Queues queues() {
        return context.getBean(Queues.class);
    }

    /** Adds jobs with payloads like {@code {"n":7}}. */
    void fill(String queue, int count, BiFunction<NewJob, Integer, NewJob> shape) {
        for (int from = 0; from < count; from += 10_000) {
            jobs().add(
                            queue,
                            IntStream.range(from, Math.min(from + 10_000, count))
                                    .mapToObj(n -> shape.apply(NewJob.of("{\"n\":" + n + "}"), n))
                                    .toList());
        }
    }

    void vacuum() {
        jdbc.sql("vacuum analyze messaging.jobs").update();
    }

    /** Jobs whose completion has been committed. */
    long completed() {
        return (long) meters.get("waybill.jobs.completed").functionCounter().count();
    }

    @Override
    public void close() {
        context.close();
        pool.close();
    }
}
