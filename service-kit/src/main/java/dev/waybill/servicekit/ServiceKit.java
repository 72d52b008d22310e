package dev.waybill.servicekit;

import dev.waybill.messaging.SchemaMigrations;
import javax.sql.DataSource;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Gives a service its keys, problem replies, limits, audit log, and the queue and parked-message routes. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@ConfigurationPropertiesScan
@EnableScheduling
public class ServiceKit {

    @Bean
    SchemaMigrations serviceKitMigrations(DataSource dataSource) {
        return new SchemaMigrations(dataSource, "service_kit", "db/service-kit");
    }
}
