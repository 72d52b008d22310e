package dev.waybill.drill;

import dev.waybill.drill.stage.Stage;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Tries the order service's instances in turn, as a client behind a load balancer would. */
final class Caller {
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(300);
    private static final int MOST_TRIES = 400;

    private final Stage stage;
    private int turn;
    private boolean doubt;

    Caller(Stage stage, int firstTurn) {
        this.stage = stage;
        this.turn = firstTurn;
    }

    static void pause(Duration time) {
        LockSupport.parkNanos(time.toNanos());
    }

    /** Until an instance gives a clear answer, or minutes have passed. */
    Optional<Reply> insist(Function<Api, Reply> request) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Optional<Reply> reply = tryOnce(request);
            if (reply.isPresent()) {
                return reply;
            }
            pause(BETWEEN_TRIES);
        }
        return Optional.empty();
    }

    Optional<Reply> tryOnce(Function<Api, Reply> request) {
        try {
            Reply reply = request.apply(stage.orders(turn++));
            doubt |= reply.asksForARepeat();
            return reply.asksForARepeat() ? Optional.empty() : Optional.of(reply);
        } catch (UncheckedIOException noReply) {
            doubt = true;
            return Optional.empty();
        }
    }

    /** Whether a try got no clear answer. It may still be carried out, even after a later one was refused. */
    boolean isInDoubt() {
        return doubt;
    }
}
