package dev.waybill.delivery.round;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * Whose a round is.
 *
 * @param formerDrivers those from whom it was handed over
 * @param current whether a stop is open, or was so lately that its driver still sees it
 */
record Round(UUID id, long version, String driver, List<String> formerDrivers, Instant createdAt, boolean current) {

    boolean isShownTo(Caller caller) {
        return caller.role() != Role.DRIVER || (current && isDrivenBy(caller));
    }

    /** A phone may have been without a signal for any time. */
    boolean hearsFrom(Caller caller) {
        return isDrivenBy(caller) || formerDrivers.contains(caller.actor());
    }

    boolean isDrivenBy(Caller caller) {
        return caller.role() != Role.DRIVER || driver.equals(caller.actor());
    }
}
