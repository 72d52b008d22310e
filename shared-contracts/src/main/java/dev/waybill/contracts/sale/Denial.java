package dev.waybill.contracts.sale;

import dev.waybill.contracts.WireName;

/** Why a buyer gets no units. */
public enum Denial implements WireName {
    NOT_STARTED,
    ENDED,
    SOLD_OUT
}
