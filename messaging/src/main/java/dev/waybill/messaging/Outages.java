package dev.waybill.messaging;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.dao.CannotAcquireLockException;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.transaction.CannotCreateTransactionException;

/** Tells an outage, which is waited out and costs no attempt, from a failure of the work itself. */
public final class Outages {

    /** Lost connection, no resources, shutting down or starting up, I/O error, and read-only after a failover. */
    private static final List<String> SQL_STATES = List.of("08", "53", "57P", "58", "25006");

    private static final int DEEPEST_CAUSE = 20;

    private Outages() {}

    /** Whether the same work could succeed once the database is back, or a lock is released. If it was committing, it may have already. */
    public static boolean isDatabaseOutage(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .anyMatch(Outages::showsOutage);
    }

    private static boolean showsOutage(Throwable cause) {
        return cause instanceof CannotGetJdbcConnectionException
                || cause instanceof CannotCreateTransactionException
                || cause instanceof CannotAcquireLockException
                || cause instanceof SQLTransientConnectionException
                || (cause instanceof SQLException sql && hasOutageState(sql));
    }

    private static boolean hasOutageState(SQLException failure) {
        String state = failure.getSQLState();
        // The pool gives no state when a rollback meets a connection that it has just evicted.
        return state == null
                ? "Connection is closed".equals(failure.getMessage())
                : SQL_STATES.stream().anyMatch(state::startsWith);
    }
}
