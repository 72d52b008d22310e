package dev.waybill.launcher.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.ScratchHome;
import dev.waybill.servers.postgres.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class MarkRestoredCommandTest {

    private static final Path MIGRATION =
            Path.of(System.getProperty("waybill.root"), "db/service-kit/V4__continuity.sql");

    @Test
    void a_database_on_any_server_is_no_longer_the_one_that_it_remembers() throws IOException, SQLException {
        var server = Endpoint.generate();
        var url = "%s?user=%s&password=%s".formatted(server.jdbcUrl("postgres"), Endpoint.USER, server.password());
        try (var scratch = new ScratchHome()) {
            scratch.own(new Postgres(scratch.home(), server)).start();
            try (var connection = DriverManager.getConnection(url);
                    var db = connection.createStatement()) {
                db.execute("create schema service_kit; " + Files.readString(MIGRATION));
                assertThat(looksRestored(db)).isFalse();

                assertThat(new CommandLine(new MarkRestoredCommand()).execute(url))
                        .isZero();

                assertThat(looksRestored(db)).isTrue();
            }
        }
    }

    private static boolean looksRestored(Statement db) throws SQLException {
        try (var row = db.executeQuery("""
                select mark <> service_kit.mark() and identity || seen <> seen || identity
                from service_kit.continuity, service_kit.identity() as seen
                """)) {
            row.next();
            return row.getBoolean(1);
        }
    }
}
