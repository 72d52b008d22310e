package dev.waybill.servicekit.idempotency;

import dev.waybill.servicekit.idempotency.IdempotencyKey.Name;
import dev.waybill.servicekit.problem.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What has been answered under some keys, by earlier transactions or by earlier items of this one. */
public final class Answers {

    /** The reply to one order of a request. */
    public record Answer(IdempotencyKey key, UUID orderId, String reply) {}

    enum State {
        ANSWERED,
        BUSY,
        /** Its instance stopped half-way, so a repeat goes on with the work. */
        ABANDONED
    }

    record Stored(IdempotencyKey key, State state, @Nullable String reply) {}

    private final Map<Name, String> fingerprints = new HashMap<>();
    private final Map<IdempotencyKey, Stored> known = new HashMap<>();
    private final List<Answer> added = new ArrayList<>();
    private final ReplyJson json;

    Answers(List<Stored> stored, ReplyJson json) {
        this.json = json;
        stored.forEach(this::remember);
    }

    /** The first reply if this is a repeat. Throws a {@link Refusal} if the key belongs to another request. */
    public <T> Optional<T> replyTo(IdempotencyKey key, Class<T> type) {
        return replyTo(key).map(reply -> json.read(reply, type));
    }

    /** To be stored with {@link IdempotencyKeys#add}, in the transaction that places the order. */
    public void add(IdempotencyKey key, UUID orderId, Object reply) {
        String text = json.write(reply);
        remember(new Stored(key, State.ANSWERED, text));
        added.add(new Answer(key, orderId, text));
    }

    public List<Answer> added() {
        return added;
    }

    void refuseIfReused(IdempotencyKey key) {
        if (!fingerprints.getOrDefault(key.name(), key.fingerprint()).equals(key.fingerprint())) {
            throw IdempotencyKey.reused();
        }
    }

    Optional<String> replyTo(IdempotencyKey key) {
        refuseIfReused(key);
        Stored stored = known.get(key);
        if (stored == null || stored.state() != State.ANSWERED) {
            return Optional.empty();
        }
        if (stored.reply() == null) {
            throw Refusal.conflict(
                    "already_done",
                    "This request was carried out, and is not carried out again. Its reply was too large to keep, or"
                            + " named a customer who has been erased.");
        }
        return Optional.of(stored.reply());
    }

    boolean isBusy(IdempotencyKey key) {
        Stored stored = known.get(key);
        return stored != null && stored.state() == State.BUSY;
    }

    private void remember(Stored stored) {
        fingerprints.put(stored.key().name(), stored.key().fingerprint());
        known.put(stored.key(), stored);
    }
}
