package dev.waybill.orders.imports.layout;

import dev.waybill.contracts.WireName;
import dev.waybill.orders.order.Particulars;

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
    COMPANY,
    SHIP_TO_PHONE,
    SHIPPING_METHOD,
    NOTE,
    INSTRUCTIONS,
    COLLECT,
    COLLECT_EXTRA,
    METADATA,
    LINE_TOTAL,
    CANCELLED_AT,
    WEIGHT_KG,
    WEIGHT_LB,
    WEIGHT_OZ,
    BARCODE,
    HS_CODE,
    ORIGIN_COUNTRY,

    // Only a person's match has these.
    LAST_NAME,
    SHIPPED_AT,

    // Only Shopify's orders have these.
    ACCOUNT_PHONE,
    LINE_STATUS,
    OUTSTANDING_BALANCE,
    REFUNDED_AMOUNT,
    RISK_LEVEL,
    PAYMENT_METHOD,
    ORDER_TOTAL,

    // Only the stores' exports have these.
    REQUIRES_SHIPPING,
    PRODUCT_ID,
    PRODUCT_TYPE,
    PARENT,
    OPTION1,
    OPTION2,
    OPTION3,
    STOCK_TRACKER;

    /** Longer than the field may be. A longer cell is cut one character past this, and rejects its item. */
    public int maxCellLength() {
        return switch (this) {
            case NOTE, INSTRUCTIONS -> 2 * Particulars.MAX_NOTE_LENGTH;
            case METADATA -> 16_000;
            default -> Row.MAX_CELL_LENGTH;
        };
    }

    /** Whether it counts or measures. The digits of a postcode or a SKU do not. */
    public boolean isAmount() {
        return switch (this) {
            case QUANTITY,
                    UNIT_PRICE,
                    LINE_TOTAL,
                    COLLECT_EXTRA,
                    ON_HAND,
                    UNITS_SHIPPED,
                    WEIGHT_GRAMS,
                    WEIGHT_KG,
                    WEIGHT_LB,
                    WEIGHT_OZ,
                    OUTSTANDING_BALANCE,
                    REFUNDED_AMOUNT,
                    ORDER_TOTAL -> true;
            default -> false;
        };
    }

    public boolean isTime() {
        return this == SHIP_AFTER || this == HOLD_UNTIL || this == CANCELLED_AT || this == SHIPPED_AT;
    }
}
