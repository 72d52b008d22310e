package dev.waybill.orders.webhook;

import dev.waybill.contracts.WireName;

enum DeliveryStatus implements WireName {
    PENDING,
    DELIVERED,
    FAILED
}
