package dev.waybill.messaging.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.inbox.MessageHandler;
import dev.waybill.messaging.inbox.UnusableMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A handler that notes each message in a table, and that fails or waits when a message's body says so. */
final class Receiver implements MessageHandler {

    static final String UNREADABLE = "unreadable";
    static final String FAILING = "failing";
    static final String FAILS_TWICE = "fails twice";
    static final String HELD = "held";

    /** A small message whose rows take over a third of the budget. */
    static final String HEAVY = "heavy";

    private final JdbcClient jdbc;
    private final Map<String, Integer> tries = new ConcurrentHashMap<>();
    private final Map<String, Integer> batchSizes = new ConcurrentHashMap<>();
    private final List<String> arrivals = Collections.synchronizedList(new ArrayList<>());
    private final Semaphore gate = new Semaphore(0);
    private final AtomicLong largestBatchBytes = new AtomicLong();

    Receiver(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void handle(List<Message> batch) {
        long heavy = batch.stream()
                .filter(message -> new String(message.body(), UTF_8).equals(HEAVY))
                .count();
        new Portion<>(batch, heavy > 3).whole();
        largestBatchBytes.accumulateAndGet(
                batch.stream().mapToLong(message -> message.body().length).sum(), Math::max);
        jdbc.sql("insert into received select * from unnest(?::text[], ?::text[], ?::bytea[])")
                .params(StoredMessage.columnsOf(batch))
                .update();
        batch.forEach(message -> batchSizes.put(message.subject(), batch.size()));
        batch.forEach(this::obey);
    }

    int handledBetween(String first, String second) {
        return arrivals.lastIndexOf(second) - arrivals.lastIndexOf(first);
    }

    int triesOf(String subject) {
        return tries.getOrDefault(subject, 0);
    }

    int sizeOfBatchWith(String subject) {
        return batchSizes.get(subject);
    }

    long largestBatchBytes() {
        return largestBatchBytes.get();
    }

    void forgetBatches() {
        largestBatchBytes.set(0);
    }

    void awaitHeldMessage() {
        await().until(gate::hasQueuedThreads);
    }

    void letGo() {
        gate.release();
    }

    private void obey(Message message) {
        arrivals.add(message.subject());
        int attempt = tries.merge(message.subject(), 1, Integer::sum);
        String body = new String(message.body(), UTF_8);
        if (body.equals(UNREADABLE)) {
            throw new UnusableMessage("It holds a \0, which is not JSON.");
        }
        if (body.equals(FAILING) || (body.equals(FAILS_TWICE) && attempt <= 2)) {
            throw new IllegalStateException("The handler has a bug");
        }
        if (body.equals(HELD) && attempt == 1) {
            gate.acquireUninterruptibly();
        }
    }
}
