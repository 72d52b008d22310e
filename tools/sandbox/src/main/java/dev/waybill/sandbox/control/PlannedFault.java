package dev.waybill.sandbox.control;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** A fault for the next calls of one operation, as the control routes take it. */
public record PlannedFault(
        @Nullable Operation operation,
        @Nullable Fault fault,
        @Nullable Integer count) {

    public void addTo(Controls controls) {
        if (operation == null || fault == null) {
            throw new IllegalArgumentException((operation == null ? "operation" : "fault") + " is required.");
        }
        controls.failNext(operation, fault, requireNonNullElse(count, 1));
    }
}
