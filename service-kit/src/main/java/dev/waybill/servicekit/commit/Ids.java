package dev.waybill.servicekit.commit;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.impl.TimeBasedEpochGenerator;
import java.time.Instant;
import java.util.UUID;

/** Version 7 UUIDs. They sort by time, so new rows land together at the end of an index. */
public final class Ids {

    /** In PostgreSQL's order, which is unsigned, no id is lower. */
    public static final UUID LOWEST = new UUID(0, 0);

    /** In PostgreSQL's order, no id is higher. */
    public static final UUID HIGHEST = new UUID(-1, -1);

    private static final TimeBasedEpochGenerator GENERATOR = Generators.timeBasedEpochGenerator();

    private Ids() {}

    public static UUID next() {
        return GENERATOR.generate();
    }

    public static UUID at(Instant time) {
        return GENERATOR.construct(time.toEpochMilli());
    }

    /** Sorts before every id made in that millisecond or later. */
    public static UUID lowestAt(Instant time) {
        return new UUID(Math.max(0, time.toEpochMilli()) << 16, 0);
    }

    /** When it was made, to the millisecond. */
    public static Instant timeOf(UUID id) {
        return Instant.ofEpochMilli(id.getMostSignificantBits() >>> 16);
    }
}
