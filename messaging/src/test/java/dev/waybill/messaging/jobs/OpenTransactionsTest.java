package dev.waybill.messaging.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestServers;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class OpenTransactionsTest {

    @Test
    void a_transaction_that_the_user_may_not_see_is_counted_and_has_an_age_once_it_may() throws SQLException {
        Database database = TestServers.newDatabase();
        String user = "user_of_" + database.name();
        try (Connection service = database.connect();
                Connection other = database.connect()) {
            var jdbc = JdbcClient.create(new SingleConnectionDataSource(service, true));
            jdbc.sql("create role %s; set role %1$s".formatted(user)).update();
            assertThat(OpenTransactions.in(jdbc)).isEqualTo(new OpenTransactions(Duration.ZERO, 0));

            other.setAutoCommit(false);
            other.createStatement().execute("select pg_current_xact_id()");
            assertThat(OpenTransactions.in(jdbc)).isEqualTo(new OpenTransactions(Duration.ZERO, 1));

            jdbc.sql("reset role; grant pg_read_all_stats to %s; set role %1$s".formatted(user))
                    .update();
            await().untilAsserted(
                            () -> assertThat(OpenTransactions.in(jdbc).oldest()).isPositive());
            assertThat(OpenTransactions.in(jdbc).hidden()).isZero();
        }
    }
}
