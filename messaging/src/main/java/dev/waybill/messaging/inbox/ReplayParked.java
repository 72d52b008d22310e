package dev.waybill.messaging.inbox;

import dev.waybill.messaging.Outages;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.transaction.support.TransactionTemplate;

/** Gives a parked message to its handler again. It leaves the list in the transaction that handles it. */
public final class ReplayParked {

    private final ParkedMessages parked;
    private final ObjectProvider<ReplayTarget> targets;
    private final TransactionTemplate transaction;

    ReplayParked(ParkedMessages parked, ObjectProvider<ReplayTarget> targets, TransactionTemplate transaction) {
        this.parked = parked;
        this.targets = targets;
        this.transaction = transaction;
    }

    /** How a replay ended. */
    public sealed interface Result {}

    public record Handled() implements Result {}

    public record NotParked() implements Result {}

    /** It stays on the list, with this as its reason. */
    public record FailedAgain(String reason) implements Result {}

    /** Runs {@code alongside} in the same transaction, once the message has been handled. An outage is thrown. */
    public Result replay(long id, Consumer<ParkedMessage> alongside) {
        try {
            return Objects.requireNonNull(transaction.execute(status -> handle(id, alongside)));
        } catch (RuntimeException | StackOverflowError failure) {
            if (Outages.isDatabaseOutage(failure)) {
                throw failure;
            }
            String reason = ParkedMessages.reasonFor(failure);
            parked.renewReason(id, reason);
            return new FailedAgain(reason);
        }
    }

    private Result handle(long id, Consumer<ParkedMessage> alongside) {
        ParkedMessage entry = parked.remove(id).orElse(null);
        if (entry == null) {
            return new NotParked();
        }
        handlerOf(entry).handle(List.of(entry.message()));
        alongside.accept(entry);
        return new Handled();
    }

    private MessageHandler handlerOf(ParkedMessage entry) {
        return targets.stream()
                .filter(target -> target.source().equals(entry.source()))
                .map(ReplayTarget::handler)
                .findFirst()
                .orElseThrow(() -> new UnusableMessage(entry.reason()));
    }
}
