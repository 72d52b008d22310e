package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.Doorbell;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.springframework.util.Assert;

/** Keeps a {@link Worker} on every queue that has a handler. */
final class Workers extends BackgroundLoop {

    private static final Duration GRACE = Duration.ofSeconds(5);
    private static final Duration GRACE_AFTER_INTERRUPT = Duration.ofSeconds(3);
    private static final Duration SEARCH_INTERVAL = Duration.ofSeconds(10);

    private final List<Handling> handlings;
    private final Queues queues;
    private final BiFunction<String, Handling, Worker> newWorker;
    private final Map<String, Worker> workers = new ConcurrentHashMap<>();
    private final Doorbell newQueues = new Doorbell();

    Workers(List<Handling> handlings, Queues queues, Wakeups wakeups, BiFunction<String, Handling, Worker> newWorker) {
        super("job-workers", Duration.ofMillis(500));
        this.handlings = handlings;
        this.queues = queues;
        this.newWorker = newWorker;
        for (Handling handling : handlings) {
            String queue = handling.settings().queue();
            Assert.state(handlingsOf(queue).count() == 1, () -> "The queue " + queue + " has more than one handler");
        }
        wakeups.subscribe((queue, dueAt) -> {
            if (!workers.containsKey(queue) && handlingsOf(queue).findAny().isPresent()) {
                newQueues.ring();
            }
        });
    }

    @Override
    protected void turn() throws InterruptedException {
        Set<String> wanted = new HashSet<>();
        for (Handling handling : handlings) {
            WorkerSettings settings = handling.settings();
            for (String queue :
                    settings.each() ? queues.namesStartingWith(settings.queue()) : List.of(settings.queue())) {
                wanted.add(queue);
                if (!workers.containsKey(queue)) {
                    startWorker(queue, handling);
                }
            }
        }
        workers.forEach((queue, worker) -> {
            if (!wanted.contains(queue)) {
                workers.remove(queue);
                worker.stop();
            }
        });
        newQueues.await(SEARCH_INTERVAL);
    }

    @Override
    protected void wake() {
        newQueues.ring();
    }

    @Override
    protected void finish() throws InterruptedException {
        List<Worker> stopping = List.copyOf(workers.values());
        workers.clear();
        stopping.forEach(Worker::stop);
        awaitStopped(stopping, GRACE);
        stopping.forEach(Worker::interruptHandlers);
        awaitStopped(stopping, GRACE_AFTER_INTERRUPT);
    }

    /** The queue's rate limit is stored before its first claim. */
    private void startWorker(String queue, Handling handling) {
        queues.declare(queue, handling.settings());
        Worker worker = newWorker.apply(queue, handling);
        workers.put(queue, worker);
        worker.askForJobs();
    }

    private Stream<Handling> handlingsOf(String queue) {
        return handlings.stream().filter(handling -> handling.settings().covers(queue));
    }

    private static void awaitStopped(List<Worker> stopping, Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        for (Worker worker : stopping) {
            worker.awaitStopped(deadline);
        }
    }
}
