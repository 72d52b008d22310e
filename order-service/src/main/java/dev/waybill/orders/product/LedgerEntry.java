package dev.waybill.orders.product;

import dev.waybill.contracts.stock.Movement;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A change of a product's {@code onHand}, with its cause. */
public record LedgerEntry(
        String sku,
        long delta,
        Movement.Kind kind,
        @Nullable String reason,
        @Nullable UUID orderId,
        @Nullable String actor) {}
