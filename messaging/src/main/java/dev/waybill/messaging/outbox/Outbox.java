package dev.waybill.messaging.outbox;

import dev.waybill.messaging.Cached;
import dev.waybill.messaging.Doorbell;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.transport.StoredMessage;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;

/** Messages that are sent if, and only if, the transaction that added them commits. */
public final class Outbox {

    private final JdbcClient jdbc;
    private final Doorbell commits = new Doorbell();
    private final Cached<Long> depth = new Cached<>(this::count);
    private final Cached<Duration> oldestAge = new Cached<>(this::ageOfTheFirst);
    private final TransactionSynchronization wakeRelay = new TransactionSynchronization() {
        @Override
        public void afterCommit() {
            commits.ring();
        }
    };

    Outbox(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Joins the caller's transaction, which must exist. */
    public void add(List<Message> messages) {
        if (messages.isEmpty()) {
            return;
        }
        Assert.state(
                TransactionSynchronizationManager.isActualTransactionActive(),
                "Messages must be added in the transaction that causes them");
        jdbc.sql("""
                        insert into messaging.outbox (topic, subject, body)
                        select * from unnest(?::text[], ?::text[], ?::bytea[])
                        """).params(StoredMessage.columnsOf(messages)).update();
        TransactionSynchronizationManager.registerSynchronization(wakeRelay);
    }

    /** How many messages were unsent, at most a second ago. */
    public long depth() {
        return depth.get();
    }

    /** How long the oldest of those had waited; zero if there were none. */
    public Duration oldestAge() {
        return oldestAge.get();
    }

    Doorbell commits() {
        return commits;
    }

    /** Forgets the messages that were sent and leases the next ones, with one commit for both. */
    List<StoredMessage> removeAndClaim(List<Long> sent, int limit, Duration lease) {
        return jdbc.sql("select * from messaging.remove_and_claim_outbox(?, ?, ?, ?) order by id")
                .params(sent.toArray(Long[]::new), limit, ByteBudget.BYTES, lease.toMillis())
                .query((row, n) -> StoredMessage.from(row))
                .list();
    }

    private long count() {
        return jdbc.sql("select count(*) from messaging.outbox")
                .query(Long.class)
                .single();
    }

    /** Background work asks for this all day, so it reads one row and not the table. */
    private Duration ageOfTheFirst() {
        return jdbc.sql("""
                        select (extract(epoch from clock_timestamp() - created_at) * 1000)::bigint
                        from messaging.outbox where id = (select min(id) from messaging.outbox)
                        """)
                .query(Long.class)
                .optional()
                .map(Duration::ofMillis)
                .orElse(Duration.ZERO);
    }
}
