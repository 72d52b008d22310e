package dev.waybill.messaging.transport.queuetable;

import com.zaxxer.hikari.HikariDataSource;
import dev.waybill.messaging.Channels;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.TransportAutoConfiguration;
import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.util.StringUtils;

/** Carries messages through the queue table when {@code waybill.transport} is {@code queue-table}. */
@AutoConfiguration(before = TransportAutoConfiguration.class)
@ConditionalOnBean(Channels.class)
@ConditionalOnProperty(name = TransportAutoConfiguration.SETTING, havingValue = "queue-table")
@EnableConfigurationProperties(QueueTableProperties.class)
public class QueueTableAutoConfiguration {

    @Bean
    QueueTable queueTable(QueueTableProperties where, DataSource own, MessagingProperties settings) {
        if (!StringUtils.hasText(where.url())) {
            return new QueueTable(own, () -> {}, settings);
        }
        HikariDataSource shared = pool(where, settings);
        return new QueueTable(shared, shared::close, settings);
    }

    @Bean
    QueueTableTransport queueTableTransport(QueueTable table, Channels channels, MessagingProperties settings) {
        return new QueueTableTransport(table, channels, settings);
    }

    // Not a bean: a second DataSource would turn off Spring Boot's.
    private static HikariDataSource pool(QueueTableProperties where, MessagingProperties settings) {
        var pool = new HikariDataSource();
        pool.setPoolName("queue-table");
        pool.setJdbcUrl(where.url());
        pool.setUsername(where.username());
        pool.setPassword(where.password());
        pool.setMinimumIdle(1);
        pool.setMaximumPoolSize(settings.consumers() + 3);
        pool.setInitializationFailTimeout(-1);
        pool.setConnectionTimeout(Duration.ofSeconds(3).toMillis());
        pool.addDataSourceProperty("socketTimeout", "30");
        return pool;
    }
}
