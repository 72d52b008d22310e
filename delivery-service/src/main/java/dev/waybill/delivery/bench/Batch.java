package dev.waybill.delivery.bench;

import dev.waybill.delivery.staff.Person;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The parcels that one packer took together.
 *
 * @param keptUntil when others may take them, unless the packer goes on; null once it is closed
 * @param lapsed whether others may take them now
 */
record Batch(
        long number,
        Person packer,
        Instant takenAt,
        @Nullable Instant keptUntil,
        boolean lapsed) {

    boolean isOpen() {
        return keptUntil != null;
    }

    boolean isOf(Person person) {
        return packer.equals(person);
    }

    static boolean overseesAll(Caller caller) {
        return caller.role() == Role.ADMIN;
    }
}
