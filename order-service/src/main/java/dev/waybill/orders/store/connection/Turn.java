package dev.waybill.orders.store.connection;

import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.orders.store.StoreSettings;
import dev.waybill.servicekit.restore.Continuity;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Whether a job may work with its store now. */
@Component
public class Turn {

    private static final Duration WHILE_RESTORING = Duration.ofSeconds(1);

    private final Connections connections;
    private final Continuity continuity;
    private final Walks walks;
    private final StoreSettings settings;

    Turn(Connections connections, Continuity continuity, Walks walks, StoreSettings settings) {
        this.connections = connections;
        this.continuity = continuity;
        this.walks = walks;
        this.settings = settings;
    }

    /** For the polls, which find out when a fault is over. */
    public <T> T toList(UUID store, Function<Connection, T> work, Function<Outcome, T> otherwise) {
        Connection connection = connections.find(store).orElse(null);
        if (connection == null || connection.status() == StoreStatus.PREVIEW) {
            return otherwise.apply(Outcome.done());
        }
        if (connection.status() == StoreStatus.PAUSED) {
            return otherwise.apply(Outcome.notFor(settings.pollEvery()));
        }
        // Until the orders that a restore has forgotten are rebuilt, they would be taken for new ones.
        return continuity.footing().restored()
                ? otherwise.apply(Outcome.notFor(WHILE_RESTORING))
                : work.apply(connection);
    }

    /** Waits a fault out, without a call and without spending an attempt. */
    public <T> T toCall(UUID store, Function<Connection, T> work, Function<Outcome, T> otherwise) {
        return toList(
                store,
                connection -> walks.hasFault(store)
                        ? otherwise.apply(Outcome.notFor(settings.pollEvery()))
                        : work.apply(connection),
                otherwise);
    }
}
