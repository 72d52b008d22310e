package dev.waybill.messaging.transport.queuetable;

import com.zaxxer.hikari.HikariDataSource;
import dev.waybill.messaging.Channels;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.TransportAutoConfiguration;
import java.time.Duration;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Bean;
import org.springframework.util.StringUtils;

/** Carries messages through the queue table when {@code waybill.transport} is {@code queue-table}. */
@AutoConfiguration(before = TransportAutoConfiguration.class)
@ConditionalOnBean(Channels.class)
@ConditionalOnProperty(name = TransportAutoConfiguration.SETTING, havingValue = "queue-table")
@EnableConfigurationProperties(QueueTableProperties.class)
public class QueueTableAutoConfiguration {

    @Bean
    QueueTable queueTable(QueueTableProperties named, JdbcConnectionDetails own, MessagingProperties settings) {
        QueueTableProperties where = StringUtils.hasText(named.url())
                ? named
                : new QueueTableProperties(own.getJdbcUrl(), own.getUsername(), own.getPassword());
        return new QueueTable(pool(where, settings));
    }

    @Bean
    QueueTableTransport queueTableTransport(QueueTable table, Channels channels, MessagingProperties settings) {
        return new QueueTableTransport(table, channels, settings);
    }

    // Its own, because each consumer keeps a connection. Not a bean: a second DataSource would turn off Spring Boot's.
    private static HikariDataSource pool(QueueTableProperties where, MessagingProperties settings) {
        var pool = new HikariDataSource();
        pool.setPoolName("queue-table");
        pool.setJdbcUrl(where.url());
        pool.setUsername(where.username());
        pool.setPassword(where.password());
        pool.setMinimumIdle(1);
        pool.setMaximumPoolSize(settings.consumers() + 3);
        pool.setInitializationFailTimeout(-1);
        pool.setConnectionTimeout(Duration.ofSeconds(2).toMillis());
        pool.setValidationTimeout(Duration.ofSeconds(1).toMillis());
        pool.addDataSourceProperty("socketTimeout", "30");
        pool.addDataSourceProperty("logServerErrorDetail", "false");
        return pool;
    }
}
