package dev.waybill.benchmarks.sale;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** Watches the order service's database from inside one transaction, so that looking adds nothing to the count. */
final class OrderDatabase implements AutoCloseable {

    /** A little over the time for which a busy connection keeps its statistics to itself. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(1100);

    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

    private final Connection connection;

    OrderDatabase(Connection connection) throws SQLException {
        this.connection = connection;
        connection.setAutoCommit(false);
        number("select length(set_config('stats_fetch_consistency', 'none', false))");
    }

    /** All that have ended, whether they wrote or only read. */
    long transactions() throws SQLException {
        return number("select xact_commit + xact_rollback from pg_stat_database where datname = current_database()");
    }

    /** Returns when all sales together have exactly so many orders, each with its label. */
    void awaitLabels(long orders) throws SQLException {
        Instant lastNews = Instant.now();
        long labelled = -1;
        while (labelled != orders) {
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            long now = number(
                    "select count(tracking_code) from orders join parcels on order_id = id where sale_id is not null");
            lastNews = now > labelled ? Instant.now() : lastNews;
            labelled = now;
            if (Instant.now().isAfter(lastNews.plus(LONGEST_SILENCE))) {
                throw new IllegalStateException(orders + " units were won, and " + labelled + " orders have a label");
            }
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private long number(String sql) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(sql);
                ResultSet row = query.executeQuery()) {
            row.next();
            return row.getLong(1);
        }
    }
}
