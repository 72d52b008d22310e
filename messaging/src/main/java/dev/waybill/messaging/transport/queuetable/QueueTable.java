package dev.waybill.messaging.transport.queuetable;

import com.zaxxer.hikari.HikariDataSource;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.Outages;
import dev.waybill.messaging.SchemaMigrations;
import dev.waybill.messaging.transport.StoredMessage;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The queue table's database, whose schema is brought up to date at first contact. */
final class QueueTable implements InitializingBean, AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(QueueTable.class);

    private final HikariDataSource pool;
    private final JdbcClient jdbc;
    private volatile boolean migrated;

    QueueTable(HikariDataSource pool) {
        this.pool = pool;
        this.jdbc = JdbcClient.create(pool);
    }

    void add(String queue, List<Message> messages) {
        migrate();
        jdbc.sql("""
                insert into queue_table.messages (queue, topic, subject, body)
                select ?, * from unnest(?::text[], ?::text[], ?::bytea[])
                """).param(queue).params(StoredMessage.columnsOf(messages)).update();
        // Apart from the insert, whose flush would otherwise happen under NOTIFY's server-wide lock.
        jdbc.sql("select pg_notify(?, '')").param(queue).query(row -> {});
    }

    /** A queue is behind when a message has waited for longer than a working receiver would leave it. */
    record Size(long depth, boolean behind) {}

    Size sizeOf(String queue) {
        migrate();
        return jdbc.sql("""
                select count(*) as depth,
                       coalesce(min(created_at) < clock_timestamp() - interval '1 second', false) as behind
                from queue_table.messages where queue = ?
                """).param(queue).query(Size.class).single();
    }

    boolean holdsMoreThan(int messages, String queue) {
        return jdbc.sql("select exists (select from queue_table.messages where queue = ? order by id offset ?)")
                .params(queue, messages)
                .query(Boolean.class)
                .single();
    }

    /** A connection for one receiver to keep. */
    Connection connect() throws SQLException {
        migrate();
        return pool.getConnection();
    }

    /** Closes such a connection for good, so that nobody inherits what it listens to. */
    void disconnect(Connection connection) {
        pool.evictConnection(connection);
    }

    /** The table may be in the other service's database, and an outage there must not keep this one from starting. */
    @Override
    public void afterPropertiesSet() {
        try {
            migrate();
        } catch (RuntimeException e) {
            if (!Outages.isDatabaseOutage(e)) {
                throw e;
            }
            log.warn("The queue table cannot be reached, so messages wait in the outbox: {}", e.getMessage());
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    private void migrate() {
        if (!migrated) {
            // Outside the lock, so that during an outage each caller waits for one time-out and not for everybody's.
            jdbc.sql("select 1").query(row -> {});
            synchronized (this) {
                new SchemaMigrations(pool, "queue_table", "db/queue-table").migrate();
                migrated = true;
            }
        }
    }
}
