package dev.waybill.servicekit.idempotency;

import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Gives a key to one request at a time, over all instances. A request that waits for it holds no connection. */
@Component
class Turns {

    private static final Logger log = LoggerFactory.getLogger(Turns.class);
    private static final Duration LEASE = Duration.ofSeconds(10);
    private static final Duration MAX_WAIT = Duration.ofSeconds(30);
    private static final long LONGEST_PAUSE_MS = 250;
    private static final int MAX_WAITING = 64;

    private final Semaphore waiting = new Semaphore(MAX_WAITING);
    private final Set<Claim> claims = ConcurrentHashMap.newKeySet();
    private final IdempotencyKeys keys;
    private final TransactionOperations transactions;

    Turns(IdempotencyKeys keys, TransactionOperations transactions) {
        this.keys = keys;
        this.transactions = transactions;
    }

    /** Replays, or else commits the change together with its reply. */
    <T> T commitOnce(
            IdempotencyKey key, Function<String, T> replay, Supplier<T> change, Function<T, @Nullable String> write) {
        return inTurn(
                key,
                answers -> answers.replyTo(key).map(replay).orElseGet(() -> {
                    T result = change.get();
                    // Orders take no turn, so one of them may have used the key meanwhile.
                    if (!keys.answer(key, write.apply(result))) {
                        throw IdempotencyKey.reused();
                    }
                    return result;
                }));
    }

    /** Replays, or else runs the work outside any transaction. The work must end its claim. */
    <T> T claimOnce(IdempotencyKey key, Function<String, T> replay, Function<Claim, T> work) {
        Optional<String> earlier = inTurn(key, answers -> {
            Optional<String> reply = answers.replyTo(key);
            if (reply.isEmpty() && !keys.claim(key, LEASE)) {
                throw IdempotencyKey.reused();
            }
            return reply;
        });
        return earlier.map(replay).orElseGet(() -> {
            var claim = new Claim(key);
            claims.add(claim);
            return work.apply(claim);
        });
    }

    /** For work that is harmless twice. It takes no turn, is never replayed, and goes on while the database is away. */
    <T> T outOfTurn(IdempotencyKey key, Supplier<T> work) {
        try {
            keys.find(Set.of(key.name())).refuseIfReused(key);
        } catch (DataAccessException away) {
            return work.get();
        }
        T result = work.get();
        orLetItLapse(() -> keys.answer(key, null));
        return result;
    }

    /** For a request without a key. */
    <T> T commit(Supplier<T> change) {
        return transactions.execute(transaction -> change.get());
    }

    @Scheduled(fixedDelayString = "3s")
    void renewClaims() {
        List<IdempotencyKey> held = claims.stream().map(claim -> claim.key).toList();
        if (!held.isEmpty()) {
            orLetItLapse(() -> keys.renew(held, LEASE));
        }
    }

    private <T> T inTurn(IdempotencyKey key, Function<Answers, T> work) {
        return attempt(key, work).orElseGet(() -> awaitTurn(key, work));
    }

    private <T> Optional<T> attempt(IdempotencyKey key, Function<Answers, T> work) {
        return transactions.execute(transaction -> {
            if (!keys.tryLock(key.name())) {
                return Optional.empty();
            }
            Answers answers = keys.find(Set.of(key.name()));
            return answers.isBusy(key) ? Optional.empty() : Optional.of(work.apply(answers));
        });
    }

    private <T> T awaitTurn(IdempotencyKey key, Function<Answers, T> work) {
        if (!waiting.tryAcquire()) {
            throw Refusal.overloaded();
        }
        try {
            long start = System.nanoTime();
            for (long pause = 5;
                    System.nanoTime() - start < MAX_WAIT.toNanos();
                    pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
                Optional<T> result = attempt(key, work);
                if (result.isPresent()) {
                    return result.get();
                }
            }
            throw Refusal.overloaded();
        } finally {
            waiting.release();
        }
    }

    private static void orLetItLapse(Runnable change) {
        try {
            change.run();
        } catch (DataAccessException away) {
            log.info("An idempotency key cannot be written, and lapses by itself: {}", away.toString());
        }
    }

    /** Makes repeats wait until it is ended, or until its instance has stopped renewing it. */
    final class Claim {

        private final IdempotencyKey key;

        private Claim(IdempotencyKey key) {
            this.key = key;
        }

        void answer(@Nullable String reply) {
            claims.remove(this);
            keys.answer(key, reply);
        }

        /** Frees the key, unless it has been answered. */
        void release() {
            if (claims.remove(this)) {
                orLetItLapse(() -> keys.release(key));
            }
        }
    }
}
