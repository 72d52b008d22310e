package dev.waybill.servicekit.events;

import dev.waybill.contracts.CloudEvent;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.servicekit.problem.JsonRefusals;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Wraps snapshots as CloudEvents, and unwraps them. */
@Component
public class Envelopes {

    private final JsonMapper json;
    private final String source;
    private final Traces traces;
    private final Map<Class<?>, ObjectReader> readers = new ConcurrentHashMap<>();

    Envelopes(JsonMapper json, Traces traces, @Value("${spring.application.name}") String service) {
        this.json = json;
        this.traces = traces;
        this.source = "/waybill/" + service;
    }

    /** The subject is the order's id. */
    public Message write(
            String topic, Object subject, long version, Instant time, @Nullable String traceparent, Object data) {
        return write(topic, subject, null, version, time, traceparent, data);
    }

    /** @param parcel the sequence of the one that it is about, so that two parcels never share an id */
    public Message write(
            String topic,
            Object subject,
            @Nullable Integer parcel,
            long version,
            Instant time,
            @Nullable String traceparent,
            Object data) {
        String id = subject + "/" + version + "/" + topic + (parcel == null ? "" : "/" + parcel);
        var event =
                CloudEvent.of(id, source, topic, subject.toString(), time, data).about(parcel);
        return new Message(
                topic,
                event.subject(),
                json.writeValueAsBytes(event.inTrace(traces.sent(traceparent, topic, event.subject()))));
    }

    /** A message from one service to the other that is about no one order. */
    public Message between(String topic, Instant time, Object data) {
        return write(topic, "waybill", Versions.next(0, time), time, null, data);
    }

    /** Ignores unknown fields, so that a newer sender can add some. */
    public <T> CloudEvent<T> read(Message message, Class<T> dataType) {
        try {
            CloudEvent<T> event =
                    readers.computeIfAbsent(dataType, this::readerOf).readValue(message.body());
            if (event == null || event.type() == null || event.data() == null) {
                throw new UnusableMessage("The body is not a CloudEvent with a type and data.");
            }
            return event.traceparent() == null ? event : event.inTrace(traces.received(event, message.topic()));
        } catch (JacksonException unreadable) {
            throw new UnusableMessage(JsonRefusals.explain(unreadable).problem().detail());
        }
    }

    private ObjectReader readerOf(Class<?> dataType) {
        return json.readerFor(json.getTypeFactory().constructParametricType(CloudEvent.class, dataType))
                .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }
}
