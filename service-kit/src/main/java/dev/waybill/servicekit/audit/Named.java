package dev.waybill.servicekit.audit;

import org.jspecify.annotations.Nullable;

/** A subject that is found by its id and shown by its name, which outlives it. Never a customer's name. */
public record Named(Object id, @Nullable String name) {

    static Named of(Object subject) {
        return subject instanceof Named named ? named : new Named(subject, null);
    }
}
