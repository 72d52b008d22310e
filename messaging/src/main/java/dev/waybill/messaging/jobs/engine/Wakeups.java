package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.Doorbell;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Tells every instance that a queue has changed: this one at once, the others by {@code NOTIFY}.
 *
 * <p>{@code NOTIFY} holds a server-wide lock until its commit, so it never joins the transaction that made the change.
 * Wake-ups are merged and sent afterwards, as hints that may be lost.
 */
public final class Wakeups extends BackgroundLoop {

    static final String CHANNEL = "waybill_jobs";

    private static final Duration MERGE_PAUSE = Duration.ofMillis(5);

    private final JdbcClient jdbc;
    private final String instance = UUID.randomUUID().toString();
    private final List<BiConsumer<String, Instant>> subscribers = new CopyOnWriteArrayList<>();
    private final Map<String, Instant> unsent = new ConcurrentHashMap<>();
    private final Doorbell news = new Doorbell();

    Wakeups(JdbcClient jdbc) {
        super("job-wakeups", Duration.ofMillis(500));
        this.jdbc = jdbc;
    }

    /** The subscriber gets the queue and the earliest due time among the jobs concerned. It must not block. */
    void subscribe(BiConsumer<String, Instant> subscriber) {
        subscribers.add(subscriber);
    }

    /** For a change that may concern any of the queue's jobs. */
    public void announce(String queue) {
        announce(queue, Bookmark.BEGINNING);
    }

    /** Waits for the end of the caller's transaction, if there is one. Even a rollback may unlock jobs. */
    public void announce(String queue, Instant dueAt) {
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            spread(queue, dueAt);
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                spread(queue, dueAt);
            }
        });
    }

    void heard(String notification) {
        String[] parts = notification.split(" ", -1);
        if (!parts[0].equals(instance)) {
            tellSubscribers(parts[1], Instant.parse(parts[2]));
        }
    }

    @Override
    protected void turn() throws InterruptedException {
        if (news.await(Duration.ofMinutes(1))) {
            send();
            pause(MERGE_PAUSE);
        }
    }

    @Override
    protected void wake() {
        news.ring();
    }

    private void spread(String queue, Instant dueAt) {
        tellSubscribers(queue, dueAt);
        unsent.merge(queue, dueAt, BinaryOperator.minBy(Comparator.<Instant>naturalOrder()));
        news.ring();
    }

    private void tellSubscribers(String queue, Instant dueAt) {
        subscribers.forEach(subscriber -> subscriber.accept(queue, dueAt));
    }

    private void send() {
        String[] notifications = unsent.keySet().stream()
                .map(queue -> instance + " " + queue + " " + unsent.remove(queue))
                .toArray(String[]::new);
        if (notifications.length > 0) {
            jdbc.sql("select pg_notify(?, notification) from unnest(?::text[]) notification")
                    .param(CHANNEL)
                    .param(notifications)
                    .query(row -> {});
        }
    }
}
