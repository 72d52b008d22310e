package dev.waybill.orders.sale.admission;

import dev.waybill.orders.intake.CheckedOrder;
import dev.waybill.orders.intake.OrderCheck;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.sale.EntryRequest;
import dev.waybill.orders.sale.SaleTerms;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Holds an entry to the rules of the order that it would become, so that a winner can always become one. */
@Component
public class EntryCheck {

    private final OrderCheck orders;

    EntryCheck(OrderCheck orders) {
        this.orders = orders;
    }

    void check(SaleTerms sale, EntryRequest entry) {
        orders.validate(orderFor(sale, entry, Instant.now()));
    }

    CheckedOrder toOrder(SaleTerms sale, EntryRequest entry, Instant now) {
        return orders.check(orderFor(sale, entry, now));
    }

    private static OrderRequest orderFor(SaleTerms sale, EntryRequest entry, Instant now) {
        if (!isBuyerId(entry.buyerId())) {
            throw Refusal.invalid(
                    "/buyerId",
                    "must have 1 to " + EntryRequest.MAX_BUYER_ID
                            + " characters, not all of them spaces, and no control character");
        }
        if (entry.quantity() < 1) {
            throw Refusal.invalid("/quantity", "must be at least 1");
        }
        if (entry.quantity() > sale.perBuyerLimit()) {
            throw Refusal.invalid(
                    "over_limit",
                    "/quantity",
                    "must be at most " + sale.perBuyerLimit() + ", the sale's limit for each buyer");
        }
        return sale.orderFor(entry, now);
    }

    private static boolean isBuyerId(@Nullable String id) {
        return id != null
                && !id.isBlank()
                && id.length() <= EntryRequest.MAX_BUYER_ID
                && id.chars().noneMatch(Character::isISOControl);
    }
}
