package dev.waybill.orders.plan;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change that moves units between parcels. It is stored until it has settled, so that it can apply to another plan. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Change.Edit.class, name = "edit"),
    @JsonSubTypes.Type(value = Change.Split.class, name = "split")
})
public sealed interface Change {

    /** @throws NotAllowed if it does not fit that plan */
    Plan applyTo(Plan plan);

    Happening failed(String why);

    /** @param lines all that the order should hold */
    record Edit(List<ReservedLine> lines) implements Change {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.edited(lines);
        }

        @Override
        public Happening failed(String why) {
            return Happening.ofPlan("edit_failed", "An edit of the lines was undone. " + why);
        }
    }

    record Split(Units units, @Nullable Instant shipAfter) implements Change {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.split(units, shipAfter);
        }

        @Override
        public Happening failed(String why) {
            return Happening.ofPlan("split_failed", "Splitting off " + units + " was undone. " + why);
        }
    }
}
