package dev.waybill.servers.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.servers.Command;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Patience;
import dev.waybill.servers.ScratchHome;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class PostgresTest {
    private static final String TIMELINE = "select left(pg_walfile_name(pg_current_wal_lsn()), 8)";

    @Test
    void it_is_durable_asks_for_its_password_and_comes_back_when_only_its_main_process_is_killed() throws SQLException {
        try (var scratch = new ScratchHome()) {
            var endpoint = Endpoint.generate();
            var postgres =
                    scratch.own(new Postgres(new Home(scratch.home().root().resolve("my shop")), endpoint));
            postgres.start();
            assertThat(ask(endpoint, "select current_setting('fsync') || current_setting('synchronous_commit')"))
                    .isEqualTo("onon");
            new Databases(endpoint).createIfAbsent("kept");

            var main = postgres.process().orElseThrow();
            main.destroyForcibly();
            main.onExit().join();
            postgres.start();

            assertThat(ask(endpoint, "select count(*) from pg_database where datname = 'kept'"))
                    .isEqualTo("1");
            assertThatThrownBy(() -> ask(new Endpoint(endpoint.host(), endpoint.port(), "wrong"), "select 1"))
                    .hasMessageContaining("password authentication failed");
        }
    }

    @Test
    void a_plain_copy_of_its_files_starts_on_a_new_timeline_and_a_restart_does_not() throws Exception {
        try (var scratch = new ScratchHome()) {
            var endpoint = Endpoint.generate();
            var home = new Home(scratch.home().root().resolve("shop"));
            var copy = new Home(scratch.home().root().resolve("copy"));
            var original = scratch.own(new Postgres(home, endpoint));
            original.start();
            long marked = Instant.now().getEpochSecond();
            original.stop();
            original.start();
            assertThat(ask(endpoint, TIMELINE)).isEqualTo("00000001");
            original.stop();
            Patience.await(Duration.ofSeconds(5), () -> Instant.now().getEpochSecond() > marked + 1);

            Command.run(Command.of("cp", "-a", home.root(), copy.root()));
            var copied = scratch.own(new Postgres(copy, endpoint));
            copied.start();
            copied.stop();
            copied.start();

            assertThat(ask(endpoint, TIMELINE)).isEqualTo("00000002");
        }
    }

    private static String ask(Endpoint server, String query) throws SQLException {
        try (var connection =
                        DriverManager.getConnection(server.jdbcUrl("postgres"), Endpoint.USER, server.password());
                var statement = connection.createStatement();
                var rows = statement.executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
