package dev.waybill.drill.stage;

import java.util.Optional;
import java.util.stream.Stream;

/** What carries the drill's messages. */
public enum Broker {
    RABBITMQ,
    QUEUE_TABLE,
    CLUSTER;

    public static Optional<Broker> named(String name) {
        return Stream.of(values())
                .filter(broker -> broker.name().replace('_', '-').equalsIgnoreCase(name))
                .findAny();
    }
}
