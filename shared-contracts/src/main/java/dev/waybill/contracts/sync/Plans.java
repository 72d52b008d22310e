package dev.waybill.contracts.sync;

import dev.waybill.contracts.OrderSnapshot;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The answer to {@link PlansWanted}.
 *
 * @param next where the next page begins, or null after the last
 * @param restoredAt when the order service last noticed that its own database was restored
 */
public record Plans(
        PlansWanted wanted,
        List<OrderSnapshot> orders,
        @Nullable UUID next,
        @Nullable Instant restoredAt) {

    public static final String TOPIC = "sync.plans";
}
