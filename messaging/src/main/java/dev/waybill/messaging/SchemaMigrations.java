package dev.waybill.messaging;

import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.beans.factory.InitializingBean;

/**
 * A library's own Flyway history, kept in its own schema.
 *
 * <p>As a bean it runs before the service's migrations, and before anything that uses JDBC or JPA. It is not a {@link
 * Flyway} bean, because one of those would turn off Spring Boot's.
 */
public final class SchemaMigrations implements InitializingBean {

    private final Flyway flyway;

    /** Takes the migrations from a folder on the class path, such as {@code db/messaging}. */
    public SchemaMigrations(DataSource dataSource, String schema, String folder) {
        this.flyway = Flyway.configure(SchemaMigrations.class.getClassLoader())
                .dataSource(dataSource)
                .schemas(schema)
                .locations("classpath:" + folder)
                .failOnMissingLocations(true)
                .load();
    }

    public void migrate() {
        flyway.migrate();
    }

    @Override
    public void afterPropertiesSet() {
        migrate();
    }
}
