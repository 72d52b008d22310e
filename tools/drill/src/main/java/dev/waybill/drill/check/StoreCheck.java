package dev.waybill.drill.check;

import static dev.waybill.drill.check.Violation.Kind.DOUBLED;
import static dev.waybill.drill.check.Violation.Kind.LABEL;
import static dev.waybill.drill.check.Violation.Kind.LOST;

import dev.waybill.drill.check.Findings.Label;
import java.util.List;

/** A store hears once of each order's one parcel, under a label that is live. */
record StoreCheck(Verdict verdict) {

    void check(Findings found) {
        List<String> live = found.labels().stream()
                .filter(label -> !label.refunded())
                .map(Label::trackingCode)
                .toList();
        for (Findings.Sale sale : found.sales()) {
            verdict.require(sale.isSettled(), LOST, "the store has not heard that it left: %s", sale);
            verdict.require(
                    sale.told().size() <= 1 && sale.completions() <= 1, DOUBLED, "the store has heard twice: %s", sale);
            verdict.require(
                    sale.told().stream().allMatch(told -> live.stream().anyMatch(told::contains)),
                    LABEL,
                    "the store was given a label that is not live: %s",
                    sale);
        }
    }
}
