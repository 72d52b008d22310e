package dev.waybill.orders.intake;

import dev.waybill.orders.intake.IdempotencyKey.Name;
import dev.waybill.orders.intake.IdempotencyKeys.Answered;
import dev.waybill.orders.order.Order;
import dev.waybill.servicekit.problem.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;

/** Knows the keys and references that are taken, by earlier transactions or by earlier items of this batch. */
final class Repeats {

    static final String KEY_REUSED = "idempotency_key_reused";

    private final Map<Name, String> fingerprints = new HashMap<>();
    private final Map<IdempotencyKey, Placed> replies = new HashMap<>();
    private final Map<String, Order> byReference = new HashMap<>();
    private final List<Answered> newAnswers = new ArrayList<>();

    Repeats(List<Answered> answered, List<Order> referenced) {
        answered.forEach(this::remember);
        referenced.forEach(this::remember);
    }

    /** The earlier reply if the placement is a repeat, and otherwise the order that {@code place} makes. */
    Placed replayOr(Placement placement, Supplier<Order> place) {
        IdempotencyKey key = placement.key();
        if (key == null) {
            return byReferenceOr(placement, place);
        }
        if (!fingerprints.getOrDefault(key.name(), key.fingerprint()).equals(key.fingerprint())) {
            throw Refusal.of(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    KEY_REUSED,
                    "This Idempotency-Key was used before, with another body.");
        }
        Placed reply = replies.get(key);
        if (reply == null) {
            reply = byReferenceOr(placement, place);
            var answer = new Answered(key, reply);
            remember(answer);
            newAnswers.add(answer);
        }
        return reply;
    }

    List<Answered> newAnswers() {
        return newAnswers;
    }

    private Placed byReferenceOr(Placement placement, Supplier<Order> place) {
        Order earlier = byReference.get(placement.request().reference());
        if (earlier == null) {
            Order order = place.get();
            remember(order);
            return new Placed(order.snapshot(), true);
        }
        if (!placement.order().fingerprint().equals(earlier.terms().fingerprint())) {
            throw Refusal.conflict(
                    "duplicate_reference",
                    "The reference " + earlier.terms().reference() + " belongs to order " + earlier.id()
                            + ", which was placed with other content.");
        }
        return new Placed(earlier.snapshot(), false);
    }

    private void remember(Answered answer) {
        fingerprints.put(answer.key().name(), answer.key().fingerprint());
        replies.put(answer.key(), answer.reply());
    }

    private void remember(Order order) {
        String reference = order.terms().reference();
        if (reference != null) {
            byReference.put(reference, order);
        }
    }
}
