package dev.waybill.messaging;

import javax.sql.DataSource;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/** Keeps the {@code messaging} schema up to date. */
@AutoConfiguration
@EnableConfigurationProperties(MessagingProperties.class)
public class MessagingAutoConfiguration {

    @Bean
    SchemaMigrations messagingMigrations(DataSource dataSource) {
        return new SchemaMigrations(dataSource, "messaging", "db/messaging");
    }
}
