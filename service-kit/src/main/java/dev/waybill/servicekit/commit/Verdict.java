package dev.waybill.servicekit.commit;

import dev.waybill.servicekit.problem.Refusal;
import java.util.function.Function;
import java.util.function.Supplier;

/** What became of one item of a batch. */
public sealed interface Verdict<T> {

    record Done<T>(T value) implements Verdict<T> {}

    record Refused<T>(Refusal refusal) implements Verdict<T> {}

    /** The work's result, or the refusal that it throws. */
    static <T> Verdict<T> of(Supplier<T> work) {
        try {
            return new Done<>(work.get());
        } catch (Refusal refusal) {
            return new Refused<>(refusal);
        }
    }

    default <R> R fold(Function<? super T, R> ifDone, Function<Refusal, R> ifRefused) {
        return this instanceof Done<T> done
                ? ifDone.apply(done.value())
                : ifRefused.apply(((Refused<T>) this).refusal());
    }

    default T orThrow() {
        return fold(value -> value, refusal -> {
            throw refusal;
        });
    }
}
