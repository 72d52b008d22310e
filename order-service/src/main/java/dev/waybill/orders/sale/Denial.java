package dev.waybill.orders.sale;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.problem.Refusal;

/** Why a buyer gets no units. */
public enum Denial implements WireName {
    NOT_STARTED("The sale has not started."),
    ENDED("The sale has ended."),
    SOLD_OUT("The sale has fewer units left than were asked for.");

    private final String detail;

    Denial(String detail) {
        this.detail = detail;
    }

    public Refusal refusal() {
        return Refusal.conflict(wireName(), detail);
    }
}
