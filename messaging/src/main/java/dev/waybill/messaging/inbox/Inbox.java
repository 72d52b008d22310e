package dev.waybill.messaging.inbox;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.Outages;
import dev.waybill.messaging.budget.BatchTooLarge;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.transport.ReceivedMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Settles batches: each message ends up either handled or parked, in a committed transaction. One bad message never
 * fails its neighbours. A batch whose handler finds it {@linkplain BatchTooLarge too large} is settled in parts. A
 * database outage is thrown, and the batch must then be settled again.
 */
public final class Inbox {

    private static final Logger log = LoggerFactory.getLogger(Inbox.class);
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");

    private final ReplayTarget target;
    private final TransactionTemplate transaction;
    private final ParkedMessages parked;
    private final MessagingProperties settings;
    private final LongAdder handled = new LongAdder();

    public Inbox(
            ReplayTarget target, TransactionTemplate transaction, ParkedMessages parked, MessagingProperties settings) {
        this.target = target;
        this.transaction = transaction;
        this.parked = parked;
        this.settings = settings;
    }

    public void settle(List<ReceivedMessage> batch) throws InterruptedException {
        List<Message> messages = new ArrayList<>(batch.size());
        for (ReceivedMessage received : batch) {
            if (received.exhausted()) {
                park(
                        received.message(),
                        "The transport gave up on it: it was delivered again and again without being finished.");
            } else {
                messages.add(received.message());
            }
        }
        List<Message> unsettled = new ArrayList<>();
        ByteBudget.inParts(messages, part -> {
            if (part.size() < 2 || tryToHandle(part).isPresent()) {
                unsettled.addAll(part);
            }
        });
        settleSingly(unsettled);
    }

    long totalHandled() {
        return handled.sum();
    }

    // In rounds, so that the pauses do not add up over the failing messages of a batch.
    private void settleSingly(List<Message> messages) throws InterruptedException {
        List<Message> left = attempt(messages, 1);
        for (int attempt = 2; !left.isEmpty(); attempt++) {
            Thread.sleep(settings.attemptPause().toMillis() << (attempt - 2));
            left = attempt(left, attempt);
        }
    }

    /** Returns the messages that deserve another attempt. */
    private List<Message> attempt(List<Message> messages, int attempt) {
        List<Message> again = new ArrayList<>();
        for (Message message : messages) {
            tryToHandle(List.of(message)).ifPresent(failure -> {
                if (failure instanceof UnusableMessage || attempt == settings.attempts()) {
                    logParking(message, failure, attempt);
                    park(message, ParkedMessages.reasonFor(failure));
                } else {
                    again.add(message);
                }
            });
        }
        return again;
    }

    private Optional<Throwable> tryToHandle(List<Message> messages) {
        try {
            transaction.executeWithoutResult(status -> target.handler().handle(messages));
            handled.add(messages.size());
            return Optional.empty();
        } catch (RuntimeException | StackOverflowError failure) {
            if (Outages.isDatabaseOutage(failure) || (failure instanceof BatchTooLarge && messages.size() > 1)) {
                throw failure;
            }
            return Optional.of(failure);
        }
    }

    // The reason for refusing a body may quote it, so it goes on the list and not into the log.
    private void logParking(Message message, Throwable failure, int attempts) {
        String subject = ID.matcher(message.subject()).matches() ? message.subject() : "an unknown subject";
        if (failure instanceof UnusableMessage) {
            log.warn("A message from {} about {} is unusable, and is parked", target.source(), subject);
        } else {
            log.warn(
                    "A message from {} about {} failed {} times, and is parked",
                    target.source(),
                    subject,
                    attempts,
                    failure);
        }
    }

    private void park(Message message, String reason) {
        parked.park(target.source(), message, reason);
    }
}
