package dev.waybill.orders.intake;

import dev.waybill.contracts.OrderSource;
import dev.waybill.orders.order.Order;
import dev.waybill.servicekit.idempotency.Answers;
import dev.waybill.servicekit.idempotency.IdempotencyKey;
import dev.waybill.servicekit.problem.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/** Knows the keys, references and sources that are taken, by earlier transactions or by earlier items of this batch. */
final class Repeats {

    private record InStore(UUID store, String id) {
        InStore(OrderSource source) {
            this(source.store(), source.id());
        }
    }

    private final Answers answers;
    private final Map<String, Order> byReference = new HashMap<>();
    private final Map<InStore, Order> bySource = new HashMap<>();

    Repeats(Answers answers, List<Order> referenced) {
        this.answers = answers;
        referenced.forEach(this::remember);
    }

    /** The earlier reply if the placement is a repeat, and otherwise the order that {@code place} makes. */
    Placed replayOr(Placement placement, Supplier<Order> place) {
        IdempotencyKey key = placement.key();
        if (key == null) {
            return byReferenceOr(placement, place);
        }
        return answers.replyTo(key, Placed.class).orElseGet(() -> {
            Placed reply = byReferenceOr(placement, place);
            answers.add(key, reply.order().id(), reply);
            return reply;
        });
    }

    List<Answers.Answer> newAnswers() {
        return answers.added();
    }

    private Placed byReferenceOr(Placement placement, Supplier<Order> place) {
        OrderSource source = placement.source();
        Order same = source == null ? null : bySource.get(new InStore(source));
        if (same != null) {
            return new Placed(same.snapshot(), false);
        }
        Order earlier = byReference.get(placement.request().reference());
        if (earlier == null) {
            Order order = place.get();
            remember(order);
            return new Placed(order.snapshot(), true);
        }
        // An order that was rebuilt from its parcels has lost its request, and must not ship again either way.
        String fingerprint = earlier.terms().fingerprint();
        if (fingerprint != null && !fingerprint.equals(placement.order().fingerprint())) {
            throw Refusal.conflict(
                    "duplicate_reference",
                    "The reference " + earlier.terms().reference() + " belongs to order " + earlier.id()
                            + ", which was placed with other content.");
        }
        return new Placed(earlier.snapshot(), false);
    }

    private void remember(Order order) {
        String reference = order.terms().reference();
        if (reference != null) {
            byReference.put(reference, order);
        }
        OrderSource source = order.terms().source();
        if (source != null) {
            bySource.put(new InStore(source), order);
        }
    }
}
