package dev.waybill.servicekit.accounts;

import dev.waybill.messaging.BackgroundLoop;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Keeps the roster in memory, so that no request reads the database for it. */
@Component
public class Directory extends BackgroundLoop {

    private static final Duration PACE = Duration.ofSeconds(1);

    private final Accounts accounts;
    private volatile Roster roster = new Roster(List.of(), List.of());
    private @Nullable UUID revision;

    Directory(Accounts accounts) {
        super("directory", PACE);
        this.accounts = accounts;
    }

    /** At most a second old. */
    public Roster roster() {
        return roster;
    }

    public void refresh() {
        synchronized (accounts) {
            UUID stored = accounts.revision();
            if (!stored.equals(revision)) {
                roster = accounts.read();
                revision = stored;
            }
        }
    }

    @Override
    protected void turn() {
        pause(PACE);
        refresh();
    }
}
