package dev.waybill.orders.sale.redis;

import dev.waybill.messaging.BackgroundLoop;
import io.lettuce.core.RedisCommandExecutionException;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.QueryTimeoutException;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.stereotype.Component;

/**
 * Knows whether Redis answers. After one call has found that it does not, the others are refused without waiting for
 * their own time-outs, so a crowd cannot tie up the threads that ordinary orders need.
 */
@Component
@WithRedis
public class RedisWatch extends BackgroundLoop {

    static final Duration PROBE_INTERVAL = Duration.ofMillis(200);

    private static final Logger log = LoggerFactory.getLogger(RedisWatch.class);
    private static final Duration BETWEEN_WARNINGS = Duration.ofMinutes(1);
    private static final int TIME_OUTS_BEFORE_RECONNECTING = 3;

    private final LettuceConnectionFactory connections;
    private volatile boolean answers = true;
    private volatile Instant quietUntil = Instant.EPOCH;
    private int timeOuts;

    RedisWatch(LettuceConnectionFactory connections) {
        super("redis-watch", PROBE_INTERVAL);
        this.connections = connections;
    }

    public boolean answers() {
        return answers;
    }

    /** An error in reply, such as a lack of memory, is an answer all the same, and may concern one sale alone. */
    void failed(RuntimeException failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (!(cause instanceof RedisCommandExecutionException)) {
            lost(failure);
        } else if (Instant.now().isAfter(quietUntil)) {
            quietUntil = Instant.now().plus(BETWEEN_WARNINGS);
            log.warn("Redis refuses a sale's script, so its entries get 503: {}", cause.getMessage());
        }
    }

    private void lost(RuntimeException cause) {
        if (answers) {
            answers = false;
            log.warn(
                    "Redis does not answer, so entries get 503 until it does: {}",
                    NestedExceptionUtils.getMostSpecificCause(cause).toString());
        }
    }

    @Override
    protected void turn() {
        try (RedisConnection connection = connections.getConnection()) {
            connection.ping();
            timeOuts = 0;
            if (!answers) {
                answers = true;
                log.info("Redis answers again");
            }
        } catch (RuntimeException failure) {
            lost(failure);
            replaceSilentConnection(failure);
        }
        pause(PROBE_INTERVAL);
    }

    /** When the network drops packets in silence, TCP would take a quarter of an hour to give the connection up. */
    private void replaceSilentConnection(RuntimeException failure) {
        if (failure instanceof QueryTimeoutException && ++timeOuts == TIME_OUTS_BEFORE_RECONNECTING) {
            timeOuts = 0;
            connections.resetConnection();
        }
    }
}
