package dev.waybill.contracts.webhook;

import dev.waybill.contracts.WireName;

/** Where an event stands on its way to an endpoint. */
public enum DeliveryStatus implements WireName {
    PENDING,
    DELIVERED,
    FAILED
}
