package dev.waybill.delivery.setup;

import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.method.Setups;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Keeps the setup in memory, and checks it against the stored revision. */
@Component
class CurrentSetup implements Setups {

    private record Reading(UUID revision, Setup setup) {}

    private final StoredSetup stored;
    private volatile @Nullable Reading last;

    CurrentSetup(StoredSetup stored) {
        this.stored = stored;
    }

    /** It takes no lock: its callers hold connections, and one that waited for a connection would stop them all. */
    @Override
    public Setup current() {
        // The revision comes first, so that a reading is never older than it says.
        UUID revision = stored.revision();
        Reading reading = last;
        if (reading == null || !reading.revision().equals(revision)) {
            reading = new Reading(revision, stored.readAnew());
            last = reading;
        }
        return reading.setup();
    }
}
