package dev.waybill.orders.imports.layout;

import dev.waybill.contracts.WireName;

/** What a column can mean. A {@link Layout} says under which names. */
public enum Field implements WireName {
    REFERENCE,
    NAME,
    EMAIL,
    PHONE,
    SMS_UPDATES,
    SHIP_TO_NAME,
    STREET1,
    STREET2,
    CITY,
    REGION,
    POSTCODE,
    COUNTRY,
    CURRENCY,
    SKU,
    QUANTITY,
    UNIT_PRICE,
    PRODUCT_NAME,
    WEIGHT_GRAMS,
    ON_HAND,
    EXPRESS,
    SHIP_AFTER,
    HOLD_UNTIL,
    WAIT_FOR_STOCK,
    UNITS_SHIPPED,
    STATUS,
    FINANCIAL_STATUS,
    FULFILLMENT_STATUS,

    // Only Shopify has these.
    COMPANY,
    ACCOUNT_PHONE,
    CANCELLED_AT,
    REQUIRES_SHIPPING,
    LINE_STATUS,
    OUTSTANDING_BALANCE,
    REFUNDED_AMOUNT,
    RISK_LEVEL
}
