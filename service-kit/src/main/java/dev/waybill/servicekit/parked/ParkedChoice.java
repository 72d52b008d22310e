package dev.waybill.servicekit.parked;

import dev.waybill.messaging.inbox.ParkedSelection;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The messages to act on: by their ids, or all that have a cause. With both, only those ids that have the cause. */
record ParkedChoice(
        @Size(max = 1000) @Nullable List<@NotNull Long> ids,
        @Nullable String cause) {

    ParkedSelection selection() {
        if (ids == null && cause == null) {
            throw Refusal.invalid("", "must have ids or a cause");
        }
        return new ParkedSelection(ids, cause);
    }
}
