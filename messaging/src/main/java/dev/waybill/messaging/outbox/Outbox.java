package dev.waybill.messaging.outbox;

import dev.waybill.messaging.Cached;
import dev.waybill.messaging.Doorbell;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.transport.StoredMessage;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;

/** Messages that are sent if, and only if, the transaction that added them commits. */
public final class Outbox {

    private final JdbcClient jdbc;
    private final int batchSize;
    private final Doorbell commits = new Doorbell();
    private final Cached<Long> depth = new Cached<>(this::count);
    private final Cached<Duration> liveAge = new Cached<>(() -> ageOfTheFirstIn(Lane.LIVE));
    private final Cached<Duration> bulkAge = new Cached<>(() -> ageOfTheFirstIn(Lane.BULK));
    private final TransactionSynchronization wakeRelay = new TransactionSynchronization() {
        @Override
        public void afterCommit() {
            commits.ring();
        }
    };

    Outbox(JdbcClient jdbc, int batchSize) {
        this.jdbc = jdbc;
        this.batchSize = batchSize;
    }

    /** Joins the caller's transaction, which must exist. */
    public void add(List<Message> messages) {
        add(messages, Lane.LIVE);
    }

    public void add(List<Message> messages, Lane lane) {
        if (messages.isEmpty()) {
            return;
        }
        Assert.state(
                TransactionSynchronizationManager.isActualTransactionActive(),
                "Messages must be added in the transaction that causes them");
        insert(Bundle.of(messages, batchSize), lane);
        TransactionSynchronizationManager.registerSynchronization(wakeRelay);
    }

    /** How many messages were unsent, at most a second ago. */
    public long depth() {
        return depth.get();
    }

    /** How long the oldest of those had waited; zero if there were none. */
    public Duration oldestAge() {
        return Collections.max(List.of(liveAge.get(), bulkAge.get()));
    }

    /** Bulk waits by design, so only this shows that something is wrong. */
    public Duration oldestLiveAge() {
        return liveAge.get();
    }

    Doorbell commits() {
        return commits;
    }

    /** Gives each a row of its own, so that they are tried again without the rest of their bundle. */
    void addSingly(List<Message> messages, Lane lane) {
        insert(Bundle.of(messages, 1), lane);
    }

    /** Forgets the rows that were sent and leases the next ones, with one commit for both. */
    List<Claimed> removeAndClaim(List<Long> sent, int limit, Duration lease, Lane last) {
        return jdbc.sql("select * from messaging.remove_and_claim_outbox(?, ?, ?, ?, ?) order by id")
                .params(sent.toArray(Long[]::new), limit, ByteBudget.BYTES, lease.toMillis(), last.lastId())
                .query((row, n) -> Claimed.from(row))
                .list();
    }

    private void insert(List<Bundle> bundles, Lane lane) {
        jdbc.sql("""
                        insert into messaging.outbox (id, topic, subject, body, messages) overriding system value
                        select ? + nextval('messaging.outbox_id_seq'), *
                        from unnest(?::text[], ?::text[], ?::bytea[], ?::integer[])
                        """)
                .param(lane.firstId())
                .params(StoredMessage.columnsOf(
                        bundles.stream().map(Bundle::asRow).toList()))
                .param(bundles.stream()
                        .mapToInt(bundle -> bundle.messages().size())
                        .toArray())
                .update();
    }

    private long count() {
        return jdbc.sql("select coalesce(sum(messages), 0) from messaging.outbox")
                .query(Long.class)
                .single();
    }

    /** Background work asks for this all day, so it reads one row and not the table. */
    private Duration ageOfTheFirstIn(Lane lane) {
        return jdbc.sql("""
                        select (extract(epoch from clock_timestamp() - created_at) * 1000)::bigint
                        from messaging.outbox where id between ? and ? order by id limit 1
                        """)
                .params(lane.firstId(), lane.lastId())
                .query(Long.class)
                .optional()
                .map(Duration::ofMillis)
                .orElse(Duration.ZERO);
    }
}
