package dev.waybill.servicekit.health;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestServers;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class WritableDatabaseTest {

    private static final Database DATABASE = TestServers.newDatabase();

    /** The limit on files plays a disk with that much room. The system tests fill a real one. */
    @ParameterizedTest
    @CsvSource({"temp_file_limit, 2MB, UP", "temp_file_limit, 512kB, DOWN", "default_transaction_read_only, on, DOWN"})
    void it_is_up_only_while_the_server_can_write_to_its_disk(String setting, String value, String status)
            throws SQLException {
        try (Connection connection = DATABASE.connect()) {
            var db = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            db.sql("set work_mem = '100MB'").update();
            db.sql("set %s = '%s'".formatted(setting, value)).update();

            assertThat(new WritableDatabase(db).health().getStatus().getCode()).isEqualTo(status);
            assertThat(db.sql("show work_mem").query(String.class).single()).isEqualTo("100MB");
        }
    }
}
