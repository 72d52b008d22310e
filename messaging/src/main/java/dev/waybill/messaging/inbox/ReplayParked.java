package dev.waybill.messaging.inbox;

import static java.util.stream.Collectors.groupingBy;

import dev.waybill.messaging.Outages;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.transaction.support.TransactionTemplate;

/** Gives parked messages to their handlers again. Each leaves the list in the transaction that handles it. */
public final class ReplayParked {

    private static final int BATCH = 50;

    private final ParkedMessages parked;
    private final ObjectProvider<ReplayTarget> targets;
    private final TransactionTemplate transaction;

    ReplayParked(ParkedMessages parked, ObjectProvider<ReplayTarget> targets, TransactionTemplate transaction) {
        this.parked = parked;
        this.targets = targets;
        this.transaction = transaction;
    }

    /** How many left the list, and how many stay on it with their new reason. */
    public record Replayed(int replayed, int failed) {

        private static final Replayed NONE = new Replayed(0, 0);

        private Replayed plus(Replayed more) {
            return new Replayed(replayed + more.replayed, failed + more.failed);
        }
    }

    /**
     * Commits batch by batch, oldest first. An outage is thrown, and leaves the rest on the list.
     *
     * @param alongside runs in each transaction that succeeds, with the messages that it handled
     */
    public Replayed replay(ParkedSelection selection, Consumer<List<ParkedMessage>> alongside) {
        Replayed total = Replayed.NONE;
        for (List<Long> ids = parked.idsAfter(selection, 0, BATCH);
                !ids.isEmpty();
                ids = parked.idsAfter(selection, ids.get(ids.size() - 1), BATCH)) {
            total = total.plus(replayTogether(ids, alongside));
        }
        return total;
    }

    private Replayed replayTogether(List<Long> ids, Consumer<List<ParkedMessage>> alongside) {
        try {
            return Objects.requireNonNull(transaction.execute(status -> handle(parked.take(ids), alongside)));
        } catch (RuntimeException | StackOverflowError failure) {
            if (Outages.isDatabaseOutage(failure)) {
                throw failure;
            }
            if (ids.size() > 1) {
                return ids.stream()
                        .map(id -> replayTogether(List.of(id), alongside))
                        .reduce(Replayed.NONE, Replayed::plus);
            }
            parked.renewReason(ids.get(0), ParkedMessages.reasonFor(failure));
            return new Replayed(0, 1);
        }
    }

    private Replayed handle(List<ParkedMessage> entries, Consumer<List<ParkedMessage>> alongside) {
        if (entries.isEmpty()) {
            return Replayed.NONE;
        }
        for (List<ParkedMessage> ofOneSource :
                entries.stream().collect(groupingBy(ParkedMessage::source)).values()) {
            handlerOf(ofOneSource.get(0))
                    .handle(ofOneSource.stream().map(ParkedMessage::message).toList());
        }
        alongside.accept(entries);
        return new Replayed(entries.size(), 0);
    }

    private MessageHandler handlerOf(ParkedMessage entry) {
        return targets.stream()
                .filter(target -> target.source().equals(entry.source()))
                .map(ReplayTarget::handler)
                .findFirst()
                .orElseThrow(() -> new UnusableMessage(entry.reason()));
    }
}
