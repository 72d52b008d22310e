package dev.waybill.drill.check;

import static dev.waybill.drill.check.Violation.Kind.NOT_AT_REST;
import static dev.waybill.drill.check.Violation.Kind.UNEXPECTED_REPLY;

import java.util.List;

/** Holds what was found against what the clients were told, and each side's record against the others'. */
public record Checker(History history, Findings found) {

    public List<Violation> violations() {
        var verdict = new Verdict();
        if (history.mayHaveForgottenOrders()) {
            new RestoreCheck(verdict).check(history.purchases(), found);
        } else {
            new PromiseCheck(verdict).check(history.purchases(), found.orders());
            new ParcelCheck(verdict).check(found);
            new StockCheck(verdict, found, history.supplies()).check();
        }
        new StoreCheck(verdict).check(found);
        found.setAside().forEach(what -> verdict.require(false, NOT_AT_REST, "%s", what));
        history.surprises().forEach(what -> verdict.require(false, UNEXPECTED_REPLY, "%s", what.strip()));
        return verdict.violations();
    }
}
