package dev.waybill.messaging.transport.rabbitmq;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ShutdownSignalException;
import java.io.IOException;
import java.net.Socket;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A connection that knows when the broker blocks it, and that can always be ended. */
final class BrokerConnection implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(BrokerConnection.class);
    private static final int CLOSE_MILLIS = 2_000;

    private final Connection connection;
    private final Socket socket;
    private volatile boolean blocked;

    BrokerConnection(Connection connection, Socket socket) {
        this.connection = connection;
        this.socket = socket;
        connection.addBlockedListener(this::onBlocked, this::onUnblocked);
    }

    Channel openChannel() throws IOException {
        try {
            return connection.createChannel();
        } catch (ShutdownSignalException e) {
            throw new IOException(e);
        }
    }

    /** The client flushes each message. While this is on, the kernel joins them into few packets; off sends the rest. */
    void gatherWrites(boolean on) throws IOException {
        socket.setTcpNoDelay(!on);
    }

    boolean isOpen() {
        return connection.isOpen();
    }

    boolean isBlocked() {
        return blocked && isOpen();
    }

    /** Says goodbye, which takes a socket that is not stuck. */
    @Override
    public void close() {
        connection.abort(CLOSE_MILLIS);
    }

    /** Fails whatever is in progress, on any thread. */
    void cut() {
        try (socket) {
            socket.setSoLinger(true, 0);
        } catch (IOException e) {
            log.debug("The socket was closed already", e);
        }
    }

    private void onBlocked(String reason) {
        blocked = true;
        log.warn("RabbitMQ blocks publishing ({}), so messages wait in the outbox", reason);
    }

    private void onUnblocked() {
        blocked = false;
        log.info("RabbitMQ takes messages again");
    }
}
