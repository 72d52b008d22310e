package dev.waybill.dashboard.page;

import java.io.Serializable;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a page says of the change that led to it.
 *
 * @param secret is shown this once
 * @param followed by which the page asks again, while the change has not ended
 */
record Notice(
        Outcome outcome, @Nullable String secret, @Nullable UUID followed) implements Serializable {

    /** Anything but a plain success stays until it is dismissed. */
    public boolean fades() {
        return outcome.state() == Outcome.State.DONE && secret == null;
    }
}
