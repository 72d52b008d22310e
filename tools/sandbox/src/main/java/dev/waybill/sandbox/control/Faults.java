package dev.waybill.sandbox.control;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How often each fault strikes, from 0 to 1.
 *
 * @param dropReply the call takes effect, and the connection closes without an answer
 * @param serverError a 500, half the time after the call has taken effect
 * @param tooManyRequests a 429, without effect
 * @param dropCallback a callback is never sent
 */
public record Faults(double dropReply, double serverError, double tooManyRequests, double dropCallback) {

    public static final Faults NONE = new Faults(0, 0, 0, 0);

    public Faults {
        for (double rate : new double[] {dropReply, serverError, tooManyRequests, dropCallback}) {
            if (rate < 0 || rate > 1) {
                throw new IllegalArgumentException("A fault's rate is from 0 to 1, not " + rate + ".");
            }
        }
    }

    Optional<Fault> roll() {
        if (strikes(tooManyRequests)) {
            return Optional.of(Fault.TOO_MANY_REQUESTS);
        }
        if (strikes(serverError)) {
            return Optional.of(strikes(0.5) ? Fault.SERVER_ERROR : Fault.LATE_SERVER_ERROR);
        }
        return strikes(dropReply) ? Optional.of(Fault.DROP_REPLY) : Optional.empty();
    }

    boolean losesCallback() {
        return strikes(dropCallback);
    }

    private static boolean strikes(double rate) {
        return ThreadLocalRandom.current().nextDouble() < rate;
    }
}
