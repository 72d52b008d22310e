package dev.waybill.dashboard.overview;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One stop on the way of an order.
 *
 * @param perMinute null while the service that knows is down
 * @param verb what the rate counts, such as "placed"
 * @param why what is wrong here, if anything is
 */
record Stage(
        String name,
        String icon,
        Health health,
        @Nullable Long perMinute,
        String verb,
        List<Fact> facts,
        @Nullable String why) {

    enum Health {
        FINE,
        UNKNOWN,
        SLOW,
        STALLED
    }

    record Fact(String name, String value) {}

    public boolean moving() {
        return health != Health.STALLED && perMinute != null && perMinute > 0;
    }

    public String tone() {
        return switch (health) {
            case FINE -> moving() ? "good" : "off";
            case UNKNOWN -> "off";
            case SLOW -> "warn";
            case STALLED -> "bad";
        };
    }
}
