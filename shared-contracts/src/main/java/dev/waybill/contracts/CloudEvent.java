package dev.waybill.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The CloudEvents 1.0 envelope of every message.
 *
 * @param type {@code dev.waybill.} followed by the routing key
 * @param subject the order's id
 * @param parcel the sequence of the parcel that an order's event is about, where it has several
 * @param traceparent the W3C trace context, if the order is being traced
 */
public record CloudEvent<T>(
        String specversion,
        String id,
        String source,
        String type,
        String subject,
        Instant time,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer parcel,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String traceparent,
        T data) {

    private static final String TYPE_PREFIX = "dev.waybill.";

    public static <T> CloudEvent<T> of(String id, String source, String topic, String subject, Instant time, T data) {
        return new CloudEvent<>("1.0", id, source, TYPE_PREFIX + topic, subject, time, null, null, data);
    }

    public CloudEvent<T> inTrace(@Nullable String parent) {
        return new CloudEvent<>(specversion, id, source, type, subject, time, parcel, parent, data);
    }

    public CloudEvent<T> about(@Nullable Integer sequence) {
        return new CloudEvent<>(specversion, id, source, type, subject, time, sequence, traceparent, data);
    }

    public boolean hasTopic(String topic) {
        return type.equals(TYPE_PREFIX + topic);
    }
}
