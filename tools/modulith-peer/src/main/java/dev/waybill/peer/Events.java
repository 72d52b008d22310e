package dev.waybill.peer;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import dev.waybill.contracts.CloudEvent;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.springframework.amqp.core.Message;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.json.JsonMapper;

/** Snapshots in Waybill's envelope, so that both systems move the same bytes. */
@Component
class Events {

    static final NoArgGenerator IDS = Generators.timeBasedEpochGenerator();

    private final ApplicationEventPublisher publisher;
    private final JsonMapper json;

    Events(ApplicationEventPublisher publisher, JsonMapper json) {
        this.publisher = publisher;
        this.json = json;
    }

    static long versionAt(Instant time) {
        return ChronoUnit.MILLIS.between(Instant.EPOCH, time) * 1_000;
    }

    /** The registry stores it in the caller's transaction, and sends it after the commit. */
    void publish(String topic, UUID orderId, Instant time, Object snapshot) {
        String id = orderId + "/" + versionAt(time) + "/" + topic;
        publisher.publishEvent(CloudEvent.of(id, "/modulith-peer", topic, orderId.toString(), time, snapshot));
    }

    <T> List<T> read(List<Message> batch, Class<T> snapshot) {
        JavaType type = json.getTypeFactory().constructParametricType(CloudEvent.class, snapshot);
        return batch.stream()
                .map(message ->
                        json.<CloudEvent<T>>readValue(message.getBody(), type).data())
                .toList();
    }
}
