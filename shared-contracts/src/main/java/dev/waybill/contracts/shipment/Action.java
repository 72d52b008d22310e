package dev.waybill.contracts.shipment;

import dev.waybill.contracts.WireName;

/** What an operator can do about a shipment. Correcting, cancelling and replacing are done to its order. */
public enum Action implements WireName {
    RETRY,
    CORRECT_ADDRESS,
    CANCEL,
    CLOSE_AS_LOST,
    PRINT,
    REPLACE,
    SHIP_ELSEWHERE,
    TAKE_BACK_SCAN,
    PACK,
    CHANGE_METHOD,
    MAP_METHOD,
    CHOOSE_RATE,
    ACCEPT_PRICE,
    ACCEPT_ADDRESS,
    FILL_CUSTOMS
}
