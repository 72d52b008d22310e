package dev.waybill.orders.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a receiver gets, in the shape that Standard Webhooks recommends.
 *
 * @param parcel the sequence of the one that the event is about, where the order has several
 */
record EventBody(
        String type,
        Instant timestamp,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer parcel,
        Object data) {}
