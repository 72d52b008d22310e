package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.BackgroundLoop;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Keeps one connection listening for the wake-ups of other instances. */
final class WakeupListener extends BackgroundLoop {

    /** Also the longest that a shutdown waits for this loop. */
    private static final int READ_MILLIS = 250;

    /** A connection that died without a word stays quiet for ever, so a quiet one is tested. */
    private static final int QUIET_READS_BEFORE_TEST = 16;

    private static final int REPLY_MILLIS = 3000;

    private final DataSource dataSource;
    private final Wakeups wakeups;
    private final NextJobs nextJobs;

    WakeupListener(DataSource dataSource, Wakeups wakeups, NextJobs nextJobs) {
        super("job-listener", Duration.ofMillis(500));
        this.dataSource = dataSource;
        this.wakeups = wakeups;
        this.nextJobs = nextJobs;
    }

    @Override
    protected void turn() throws SQLException {
        try (Connection connection = dataSource.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setNetworkTimeout(Runnable::run, REPLY_MILLIS);
            try {
                listen(connection.unwrap(PGConnection.class), statement);
            } finally {
                // On a broken connection this fails, which is how the pool learns to discard it.
                statement.execute("unlisten *");
            }
        }
    }

    private void listen(PGConnection connection, Statement statement) throws SQLException {
        statement.execute("listen " + Wakeups.CHANNEL);
        nextJobs.wakeAll();
        int quietReads = 0;
        while (isRunning()) {
            PGNotification[] notifications = connection.getNotifications(READ_MILLIS);
            for (PGNotification notification : notifications) {
                wakeups.heard(notification.getParameter());
            }
            quietReads = notifications.length > 0 ? 0 : quietReads + 1;
            if (quietReads == QUIET_READS_BEFORE_TEST) {
                statement.execute("listen " + Wakeups.CHANNEL);
                quietReads = 0;
            }
        }
    }
}
