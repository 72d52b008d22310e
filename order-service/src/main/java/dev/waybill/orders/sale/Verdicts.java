package dev.waybill.orders.sale;

import dev.waybill.contracts.sale.Denial;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.Refusal;

/** What a buyer is told when they ask to enter, the first time and every time after. */
public final class Verdicts {

    private Verdicts() {}

    public static Verdict<SaleEntry> on(SaleEntry entry) {
        Denial reason = entry.reason();
        return reason == null ? new Verdict.Done<>(entry) : denying(reason);
    }

    public static Verdict<SaleEntry> denying(Denial reason) {
        String detail = switch (reason) {
            case NOT_STARTED -> "The sale has not started.";
            case ENDED -> "The sale has ended.";
            case SOLD_OUT -> "The sale has fewer units left than were asked for.";
        };
        return new Verdict.Refused<>(Refusal.conflict(reason.wireName(), detail));
    }
}
