package dev.waybill.orders.store;

import dev.waybill.contracts.WireName;

/** Why a person should see an order before it ships. */
public enum Doubt implements WireName {
    HIGH_RISK("Shopify sees a high risk of fraud in it."),
    NOT_ASSESSED("Shopify's fraud analysis has not finished."),
    TEST_ORDER("It is a test order, for which no money was taken."),
    NOT_CAPTURED("Its payment is authorized, but has not been captured."),
    SEVERAL_ADDRESSES("Parts of it go to different addresses, and Waybill would send them all to the first."),
    FRACTION("A quantity is not a whole number. Waybill would round it up.");

    private final String told;

    Doubt(String told) {
        this.told = told;
    }

    /** A sentence for a person. */
    public String told() {
        return told;
    }

    /** An app may begin another analysis of any order at any time. Only what it finds is a reason to stop one. */
    public boolean stopsATakenOrder() {
        return this != NOT_ASSESSED;
    }
}
