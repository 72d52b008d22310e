package dev.waybill.sandbox.store;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What was done about an order, oldest first.
 *
 * @param emails those that told the customer of a note, a fulfillment or a completion
 * @param completions how often an app asked for it to be completed, or fulfilled the last of it
 */
public record Trail(
        List<Refund> refunds, List<Fulfillment> fulfillments, List<Note> notes, List<String> emails, int completions) {

    static final Trail NONE = new Trail(List.of(), List.of(), List.of(), List.of(), 0);

    /** Its units are by the id of their line. */
    public record Refund(long id, Map<Long, Integer> units, BigDecimal amount, Instant at) {}

    /** Its units are by the id of their line. */
    public record Fulfillment(long id, Map<Long, Integer> units, List<Tracking> tracking, boolean byApp) {}

    public record Tracking(
            @Nullable String company,
            @Nullable String number,
            @Nullable String url) {}

    public record Note(long id, String text, boolean toCustomer, boolean byApp, Instant at) {}

    Trail plus(Refund refund) {
        return new Trail(append(refunds, refund), fulfillments, notes, emails, completions);
    }

    public Trail plus(Fulfillment fulfillment) {
        return new Trail(refunds, append(fulfillments, fulfillment), notes, emails, completions);
    }

    public Trail retracked(int index, List<Tracking> tracking) {
        var all = new ArrayList<>(fulfillments);
        var old = all.get(index);
        all.set(index, new Fulfillment(old.id(), old.units(), tracking, old.byApp()));
        return new Trail(refunds, all, notes, emails, completions);
    }

    public Trail plus(Note note) {
        return new Trail(refunds, fulfillments, append(notes, note), emails, completions);
    }

    public Trail plusEmail(String text) {
        return new Trail(refunds, fulfillments, notes, append(emails, text), completions);
    }

    public Trail plusCompletion() {
        return new Trail(refunds, fulfillments, notes, emails, completions + 1);
    }

    public int refunded(Line line) {
        return refunds.stream()
                .mapToInt(refund -> refund.units().getOrDefault(line.id(), 0))
                .sum();
    }

    public int fulfilled(Line line) {
        return fulfillments.stream()
                .mapToInt(done -> done.units().getOrDefault(line.id(), 0))
                .sum();
    }

    private static <T> List<T> append(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
