package dev.waybill.orders.sms;

import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.queues.JobsDiscarded;
import java.util.List;
import java.util.Set;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Ends the messages whose failed job was discarded or has expired. Nothing else would ever move them. */
@Component
class EndAbandoned {

    private static final int AT_ONCE = 2000;

    private final TextMessages messages;
    private final SaveMessages save;
    private final DatabaseClock clock;

    EndAbandoned(TextMessages messages, SaveMessages save, DatabaseClock clock) {
        this.messages = messages;
        this.save = save;
        this.clock = clock;
    }

    @EventListener
    void onDiscard(JobsDiscarded discarded) {
        if (discarded.queue().equals(SendMessages.QUEUE)) {
            endAll();
        }
    }

    @Scheduled(initialDelayString = "1m", fixedDelayString = "1h")
    void endAll() {
        List<OutgoingText> found;
        do {
            found = messages.withoutAJob(AT_ONCE);
            // One that has changed since it was read may have a job again.
            Set<OutgoingText> asRead = Set.copyOf(found);
            save.change(
                    found.stream().map(OutgoingText::id).toList(),
                    clock.now(),
                    message -> asRead.contains(message) ? message.abandoned() : message);
        } while (found.size() == AT_ONCE);
    }
}
