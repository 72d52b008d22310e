package dev.waybill.sandbox.control;

/** A kind of call to one of the two providers. */
public enum Operation {
    CREATE_ADDRESS,
    CREATE_SHIPMENT,
    READ_SHIPMENT,
    LIST_SHIPMENTS,
    BUY,
    RERATE,
    REFUND,
    READ_TRACKER,
    DOWNLOAD_LABEL,
    SEND_MESSAGE,
    READ_MESSAGE,
    LIST_MESSAGES
}
