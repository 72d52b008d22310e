package dev.waybill.sandbox.control;

/** A kind of call to the carrier, the SMS provider or a store. */
public enum Operation {
    CREATE_ADDRESS,
    CREATE_SHIPMENT,
    READ_SHIPMENT,
    LIST_SHIPMENTS,
    BUY,
    RERATE,
    REFUND,
    READ_TRACKER,
    CONVERT_LABEL,
    /** Also of a customs form or a scan form. */
    DOWNLOAD_LABEL,
    CREATE_SCAN_FORM,
    READ_SCAN_FORM,
    LIST_SCAN_FORMS,
    SEND_MESSAGE,
    READ_MESSAGE,
    LIST_MESSAGES,

    // WooCommerce's
    LIST_ORDERS,
    READ_ORDER,
    UPDATE_ORDER,
    READ_REFUNDS,
    READ_NOTES,
    ADD_NOTE,
    READ_CATALOGUE,

    // Shopify's
    ISSUE_TOKEN,
    QUERY,
    MUTATION
}
