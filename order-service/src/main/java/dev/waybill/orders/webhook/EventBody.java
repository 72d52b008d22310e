package dev.waybill.orders.webhook;

import java.time.Instant;

/** What a receiver gets, in the shape that Standard Webhooks recommends. */
record EventBody(String type, Instant timestamp, Object data) {}
