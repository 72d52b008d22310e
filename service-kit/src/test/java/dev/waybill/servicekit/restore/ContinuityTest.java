package dev.waybill.servicekit.restore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.messaging.SchemaMigrations;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestServers;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class ContinuityTest {

    private final Database database = TestServers.newDatabase();
    private final JdbcClient db = JdbcClient.create(at(database.jdbcUrl()));
    private final Continuity continuity = new Continuity(db);

    @BeforeEach
    void migrate() {
        new SchemaMigrations(at(database.jdbcUrl()), "service_kit", "db/service-kit").migrate();
    }

    @Test
    void a_copy_of_the_database_is_a_restore_until_it_is_settled() {
        String name = db.sql("select current_database()").query(String.class).single();
        db.sql("create database %s_copy template %1$s".formatted(name)).update();
        var copy = new Continuity(JdbcClient.create(at(database.jdbcUrl().replace(name, name + "_copy"))));

        Footing noticed = copy.footing();

        assertThatThrownBy(noticed::refuseIfRestored).hasMessageContaining("restored from a backup");
        assertThat(continuity.footing().hasGap()).isFalse();
        assertThat(copy.installation()).isEqualTo(continuity.installation());
        assertThat(copy.settle(noticed)).isTrue();
        assertThat(copy.footing().hasGap()).isFalse();
        assertThat(copy.footing().restoredAt()).isEqualTo(noticed.restoredAt());
    }

    @Test
    void a_restart_is_a_restore_only_once_something_is_found_missing() {
        continuity.confirmRestore("no gap is open");
        Footing restarted = restart();
        assertThat(restarted.hasGap()).isTrue();
        assertThat(restarted.restored()).isFalse();

        continuity.confirmRestore("a label is missing");

        assertThat(continuity.settle(restarted)).isFalse();
        assertThat(continuity.footing().restored()).isTrue();
    }

    @Test
    void a_second_restart_widens_a_gap_that_was_not_checked_yet() {
        Footing first = restart();
        continuity.noteAlive();
        Footing second = restart();

        assertThat(second.gapFrom()).isEqualTo(first.gapFrom());
        assertThat(continuity.settle(first)).isFalse();
        assertThat(continuity.settle(second)).isTrue();
    }

    @Test
    void another_timeline_is_a_restore_but_one_that_could_not_be_read_before_is_not() {
        db.sql("update service_kit.continuity set identity = identity - 'timeline'")
                .update();
        assertThat(restart().restored()).isFalse();

        db.sql("update service_kit.continuity set identity = jsonb_set(identity, '{timeline}', '\"0\"', false)")
                .update();
        assertThat(restart().restored()).isTrue();
    }

    /** The server is shared with other tests, so the row is made to remember another start. */
    private Footing restart() {
        db.sql("update service_kit.continuity set mark = 'an earlier start'").update();
        return continuity.footing();
    }

    private DataSource at(String url) {
        return new DriverManagerDataSource(url, database.username(), database.password());
    }
}
