package dev.waybill.contracts.round;

import dev.waybill.contracts.Money;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * A driver's stops, in their order.
 *
 * @param collected what was reported as paid at the door, in each currency
 */
public record RoundView(UUID id, String driver, Instant createdAt, List<StopView> stops, List<Money> collected) {

    public List<StopView> stopsThatAre(StopState state) {
        return stops.stream().filter(stop -> stop.state() == state).toList();
    }
}
