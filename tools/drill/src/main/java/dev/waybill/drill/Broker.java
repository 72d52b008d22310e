package dev.waybill.drill;

import java.util.Optional;
import java.util.stream.Stream;

/** What carries the drill's messages. */
enum Broker {
    RABBITMQ,
    QUEUE_TABLE,
    CLUSTER;

    static Optional<Broker> named(String name) {
        return Stream.of(values())
                .filter(broker -> broker.name().replace('_', '-').equalsIgnoreCase(name))
                .findAny();
    }
}
