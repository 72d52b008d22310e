package dev.waybill.drill.stage;

import dev.waybill.servers.Endpoint;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/**
 * A copy of some databases, as of one moment. The services run on and are told nothing, and the transport keeps what it
 * holds.
 */
public record Backup(Endpoint postgres, List<String> databases) {

    private static final String HANG_UP =
            "select pg_terminate_backend(pid, 30000) from pg_stat_activity where datname = '@'";

    /** A session that is just being let in is not listed yet, so they are ended twice. */
    public void take() {
        forEachDatabase(
                "alter database @ allow_connections false",
                HANG_UP,
                "select pg_sleep(0.5)",
                HANG_UP,
                "create database @_backup template @",
                "alter database @ allow_connections true");
    }

    public void restore() {
        forEachDatabase("drop database @ with (force)", "alter database @_backup rename to @");
    }

    /** Each step is done for all of them before the next. */
    private void forEachDatabase(String... steps) {
        try (Connection server =
                        DriverManager.getConnection(postgres.jdbcUrl("postgres"), Endpoint.USER, postgres.password());
                Statement statement = server.createStatement()) {
            for (String step : steps) {
                for (String database : databases) {
                    statement.execute(step.replace("@", database));
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException("The drill could not copy or restore " + databases, e);
        }
    }
}
