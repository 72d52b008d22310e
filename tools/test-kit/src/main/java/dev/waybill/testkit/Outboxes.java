package dev.waybill.testkit;

import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;

/** A reply comes before the relay has sent its messages, so whoever reads those waits here first. */
public final class Outboxes {

    /** The ids below the bulk lane's. Bulk waits for a receiver, which a test of one service does not have. */
    private static final String LIVE = "select array(select id from messaging.outbox where id < 1::bigint << 62)";

    private Outboxes() {}

    /** Returns when every live message that the service has committed so far is with the transport. */
    public static void awaitRelayed(DataSource service) {
        try (Connection database = service.getConnection();
                PreparedStatement all = database.prepareStatement(LIVE);
                PreparedStatement left = database.prepareStatement("select from messaging.outbox where id = any(?)");
                ResultSet unsent = all.executeQuery()) {
            unsent.next();
            left.setArray(1, unsent.getArray(1));
            await("the relay")
                    .atMost(Duration.ofSeconds(60))
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> !left.executeQuery().next());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
