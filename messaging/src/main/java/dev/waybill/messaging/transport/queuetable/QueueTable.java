package dev.waybill.messaging.transport.queuetable;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.Outages;
import dev.waybill.messaging.SchemaMigrations;
import dev.waybill.messaging.transport.StoredMessage;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The rows of the queue table. Each method is one statement with its own commit. */
final class QueueTable implements InitializingBean, AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(QueueTable.class);

    private final DataSource dataSource;
    private final Runnable disconnect;
    private final MessagingProperties settings;
    private volatile @Nullable JdbcClient migrated;

    QueueTable(DataSource dataSource, Runnable disconnect, MessagingProperties settings) {
        this.dataSource = dataSource;
        this.disconnect = disconnect;
        this.settings = settings;
    }

    record Claimed(StoredMessage stored, int deliveries) {}

    void add(String queue, List<Message> messages) {
        jdbc().sql("""
                        insert into queue_table.messages (queue, topic, subject, body)
                        select ?, * from unnest(?::text[], ?::text[], ?::bytea[])
                        """).param(queue).params(StoredMessage.columnsOf(messages)).update();
    }

    List<Claimed> removeAndClaim(String queue, List<Long> done, int limit) {
        return jdbc().sql("select * from queue_table.remove_and_claim(?, ?, ?, ?, ?) order by id")
                .params(queue, done.toArray(Long[]::new), limit)
                .params(MessagingProperties.BATCH_BYTES, settings.lease().toMillis())
                .query((row, n) -> new Claimed(StoredMessage.from(row), row.getInt("deliveries")))
                .list();
    }

    /** Whether the queue's first message has waited for longer than a working receiver would leave it. */
    boolean isBehind(String queue) {
        return jdbc().sql("""
                        select created_at < clock_timestamp() - interval '1 second'
                        from queue_table.messages where queue = ? order by id limit 1
                        """).param(queue).query(Boolean.class).optional().orElse(false);
    }

    /** The table may be in the other service's database, and an outage there must not keep this one from starting. */
    @Override
    public void afterPropertiesSet() {
        try {
            jdbc();
        } catch (RuntimeException e) {
            if (!Outages.isDatabaseOutage(e)) {
                throw e;
            }
            log.warn("The queue table cannot be reached, so messages wait in the outbox: {}", e.getMessage());
        }
    }

    @Override
    public void close() {
        disconnect.run();
    }

    private JdbcClient jdbc() {
        JdbcClient jdbc = migrated;
        if (jdbc == null) {
            new SchemaMigrations(dataSource, "queue_table", "db/queue-table").migrate();
            jdbc = JdbcClient.create(dataSource);
            migrated = jdbc;
        }
        return jdbc;
    }
}
