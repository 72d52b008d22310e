package dev.waybill.orders.product;

import dev.waybill.contracts.stock.Movement;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes people's word for what is in the shop. */
@Service
class CountStock {
    private static final int ORDERS_NAMED = 10;

    private final Stock stock;
    private final Ledger ledger;
    private final Reservations reservations;
    private final AuditLog audit;

    CountStock(Stock stock, Ledger ledger, Reservations reservations, AuditLog audit) {
        this.stock = stock;
        this.ledger = ledger;
        this.reservations = reservations;
        this.audit = audit;
    }

    @Transactional
    StockLevel adjust(String sku, long delta, String reason, Caller caller) {
        StockLevel before = lock(sku);
        StockLevel after;
        try {
            after = before.adjustedBy(delta);
        } catch (ImpossibleCount refused) {
            throw Refusal.conflict(refused.code(), refused.why());
        }
        store(after, new LedgerEntry(sku, delta, Movement.Kind.ADJUSTMENT, reason, null, caller.actor()));
        audit.record(
                caller,
                "stock.adjust",
                sku,
                String.format(Locale.ROOT, "%+d: %s", delta, reason),
                after.changesSince(before));
        return after;
    }

    /** Units in parcels that have not left are on hand too, and would otherwise come off a second time when they do. */
    @Transactional
    StockLevel count(
            String sku, long onShelf, @Nullable Boolean printedArePicked, @Nullable String ifMatch, Caller caller) {
        StockLevel before = lock(sku);
        if (ifMatch != null) {
            ProductTag.require(ifMatch, before, true);
        }
        if (printedArePicked == null && before.printed() > 0) {
            throw Refusal.invalid(
                    "/printedArePicked",
                    "must say whether the " + before.printed()
                            + " units of the printed labels have been taken off the shelf");
        }
        long inParcels = before.packed() + (Boolean.TRUE.equals(printedArePicked) ? before.printed() : 0);
        long onHand = onShelf + inParcels;
        StockLevel after;
        try {
            after = before.counted(onHand);
        } catch (ImpossibleCount refused) {
            throw Refusal.conflict(refused.code(), refused.why() + holdersOf(sku));
        }
        String found = onShelf + " on the shelf" + (inParcels == 0 ? "" : ", and " + inParcels + " in parcels");
        long delta = onHand - Objects.requireNonNullElse(before.onHand(), 0L);
        store(after, new LedgerEntry(sku, delta, Movement.Kind.COUNT, found, null, caller.actor()));
        audit.record(caller, "stock.count", sku, found, after.changesSince(before));
        return after;
    }

    private String holdersOf(String sku) {
        List<String> holders = reservations.ordersHolding(sku, ORDERS_NAMED);
        String which = holders.size() < ORDERS_NAMED ? " The orders are " : " The newest orders are ";
        return holders.isEmpty() ? "" : which + String.join(", ", holders) + ".";
    }

    private StockLevel lock(String sku) {
        return stock.lockOnly(sku).orElseThrow(() -> Refusal.notFound("product " + sku));
    }

    private void store(StockLevel level, LedgerEntry entry) {
        stock.setOnHand(List.of(level));
        ledger.add(List.of(entry));
    }
}
