package dev.waybill.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BreakableLinkTest {

    private final Database database = TestServers.newDatabase();
    private final BreakableLink link = BreakableLink.to(database.host(), database.port());
    private final Database linked = database.through(link);

    @AfterEach
    void closeLink() {
        link.close();
    }

    @Test
    void a_cut_ends_connections_and_refuses_new_ones_until_it_is_healed() throws SQLException {
        try (var connection = linked.connect()) {
            link.cut();

            assertThat(connection.isValid(5)).isFalse();
            assertThatThrownBy(linked::connect).isInstanceOf(SQLException.class);
        }

        link.heal();

        assertThat(ask(linked, "select 'healed'")).isEqualTo("healed");
    }

    @Test
    void a_request_whose_reply_is_dropped_still_takes_effect() throws SQLException {
        link.dropReplyTo("lo_create");

        assertThatThrownBy(() -> ask(linked, "select lo_create(7)")).isInstanceOf(SQLException.class);

        assertThat(link.droppedReplies()).isEqualTo(1);
        assertThat(ask(linked, "select oid from pg_largeobject_metadata")).isEqualTo("7");
    }

    private static String ask(Database database, String sql) throws SQLException {
        try (var connection = database.connect();
                var rows = connection.createStatement().executeQuery(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
