package dev.waybill.messaging.transport.queuetable;

import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.transport.ReceivedMessage;
import dev.waybill.messaging.transport.StoredMessage;
import dev.waybill.messaging.transport.Subscription;
import dev.waybill.messaging.transport.Transport;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.postgresql.PGConnection;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Leases batches from the queue table. An acknowledgement travels with the next claim, which saves a commit.
 *
 * <p>It claims on the connection on which it listens, so a dead listener cannot go unnoticed. Notifications are only
 * hints: without them, as behind a transaction pooler, it still looks after each short wait.
 */
final class QueueTableSubscription implements Subscription {

    private static final int WAIT_MILLIS = 250;

    private final QueueTable table;
    private final Connection connection;
    private final PGConnection listener;
    private final JdbcClient jdbc;
    private final String queue;
    private final MessagingProperties settings;
    private final List<Long> inHand = new ArrayList<>();
    private final List<Long> done = new ArrayList<>();

    private record Claimed(long id, ReceivedMessage received) {}

    private QueueTableSubscription(QueueTable table, Connection connection, String queue, MessagingProperties settings)
            throws SQLException {
        this.table = table;
        this.connection = connection;
        this.listener = connection.unwrap(PGConnection.class);
        this.jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        this.queue = queue;
        this.settings = settings;
        try (Statement statement = connection.createStatement()) {
            statement.execute("listen " + listener.escapeIdentifier(queue));
        } catch (SQLException e) {
            table.disconnect(connection);
            throw e;
        }
    }

    static QueueTableSubscription open(QueueTable table, String queue, MessagingProperties settings)
            throws IOException {
        try {
            return new QueueTableSubscription(table, table.connect(), queue, settings);
        } catch (SQLException e) {
            throw new IOException("The queue table cannot be reached", e);
        }
    }

    @Override
    public List<ReceivedMessage> receive() throws IOException {
        try {
            // The claim sees whatever has been announced so far.
            listener.getNotifications();
            List<Claimed> batch = removeAndClaim(settings.batchSize());
            if (batch.isEmpty()) {
                listener.getNotifications(WAIT_MILLIS);
            }
            batch.forEach(claimed -> inHand.add(claimed.id()));
            return batch.stream().map(Claimed::received).toList();
        } catch (SQLException | DataAccessException e) {
            throw new IOException("The queue table cannot be read", e);
        }
    }

    @Override
    public void acknowledge() {
        done.addAll(inHand);
        inHand.clear();
    }

    @Override
    public void close() throws IOException {
        try {
            if (!done.isEmpty()) {
                removeAndClaim(0);
            }
        } catch (DataAccessException e) {
            throw new IOException("The last batch could not be marked as done, and comes again", e);
        } finally {
            table.disconnect(connection);
        }
    }

    private List<Claimed> removeAndClaim(int limit) {
        List<Claimed> batch = jdbc.sql("select * from queue_table.remove_and_claim(?, ?, ?, ?, ?) order by id")
                .params(queue, done.toArray(Long[]::new), limit)
                .params(ByteBudget.BYTES, settings.lease().toMillis())
                .query(QueueTableSubscription::read)
                .list();
        done.clear();
        return batch;
    }

    private static Claimed read(ResultSet row, int rowNumber) throws SQLException {
        StoredMessage stored = StoredMessage.from(row);
        boolean exhausted = row.getInt("deliveries") > Transport.DELIVERY_LIMIT;
        return new Claimed(stored.id(), new ReceivedMessage(stored.message(), exhausted));
    }
}
