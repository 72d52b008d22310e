package dev.waybill.contracts.sync;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Delivery asks what the order service knows of a time that its own database may have forgotten.
 *
 * @param from with {@code until}, that time
 * @param after null for a sample: the orders that delivery last reported on before {@code until}. Otherwise all orders
 *     that changed since {@code from} are wanted, and this page begins after this id.
 */
public record PlansWanted(
        Instant from, Instant until, @Nullable UUID after) {

    public static final String TOPIC = "sync.plans_wanted";
}
