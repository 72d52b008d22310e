package dev.waybill.delivery.round;

import dev.waybill.delivery.staff.Person;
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
record Round(UUID id, long version, Person driver, List<Person> formerDrivers, Instant createdAt, boolean current) {

    boolean isShownTo(Person person, Role role) {
        return role != Role.DRIVER || (current && driver.equals(person));
    }

    /** A phone may have been without a signal for any time. */
    boolean hearsFrom(Person person, Role role) {
        return isDrivenBy(person, role) || formerDrivers.contains(person);
    }

    boolean isDrivenBy(Person person, Role role) {
        return role != Role.DRIVER || driver.equals(person);
    }
}
