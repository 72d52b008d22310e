package dev.waybill.servicekit.connections;

import static java.nio.channels.SelectionKey.OP_READ;
import static java.nio.channels.SelectionKey.OP_WRITE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.waybill.servicekit.connections.Wait.Kind;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Future;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint.NioSocketWrapper;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tomcat's HTTP, with a watch that hangs up on callers who exhaust its {@link Patience}.
 *
 * <p>Tomcat's own time-outs start again with each byte, and a filter sees neither headers that trickle in nor a refused
 * body that is being swallowed. The watch looks at the connections from the side, so a request pays nothing for it.
 */
public final class WatchedHttp extends Http11NioProtocol {

    private static final Logger log = LoggerFactory.getLogger(WatchedHttp.class);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    /** Tomcat accepts nobody while it has its most connections, so idle ones give way before that. */
    private static final int FREE_CONNECTIONS_PERCENT = 10;

    /** Weak, since Tomcat does not say when it discards one. */
    private final Set<WatchedProcessor> processors =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private @Nullable Future<?> watch;

    @Override
    protected Processor createProcessor() {
        var processor = new WatchedProcessor(this);
        processors.add(processor);
        return processor;
    }

    @Override
    public void start() throws Exception {
        super.start();
        long millis = BETWEEN_LOOKS.toMillis();
        watch = getUtilityExecutor().scheduleWithFixedDelay(this::look, millis, millis, MILLISECONDS);
    }

    @Override
    public void stop() throws Exception {
        if (watch != null) {
            watch.cancel(false);
        }
        super.stop();
    }

    private void look() {
        List<Wait<NioSocketWrapper>> waits = new ArrayList<>();
        for (WatchedProcessor processor : new ArrayList<>(processors)) {
            Wait<NioSocketWrapper> wait = processor.look();
            if (wait != null) {
                waits.add(wait);
            }
        }
        int surplus = (int) getConnectionCount() - getMaxConnections() * (100 - FREE_CONNECTIONS_PERCENT) / 100;
        if (surplus > 0) {
            waits.addAll(idleConnections());
        }
        Patience.exhaustedBy(waits, surplus).forEach(WatchedHttp::hangUp);
    }

    private List<Wait<NioSocketWrapper>> idleConnections() {
        Set<SocketWrapperBase<NioChannel>> open = getEndpoint().getConnections();
        new ArrayList<>(processors).forEach(processor -> open.remove(processor.connection()));
        long now = System.currentTimeMillis();
        return open.stream()
                .map(NioSocketWrapper.class::cast)
                .filter(connection -> connection.interestOpsHas(OP_READ))
                .map(connection -> {
                    long lastUsed = Math.max(connection.getLastRead(), connection.getLastWrite());
                    return new Wait<>(connection, Kind.IDLE, Duration.ofMillis(now - lastUsed), 0);
                })
                .toList();
    }

    /** To Tomcat this looks as if the caller had left, so whichever thread has the connection wakes and closes it. */
    private static void hangUp(Wait<NioSocketWrapper> wait) {
        SocketChannel socket = wait.connection().getSocket().getIOChannel();
        // Asked afterwards, because the channel of a closed connection is reused for another.
        if (wait.connection().isClosed()) {
            return;
        }
        try {
            // A request that arrives on an idle connection at this very moment still gets its reply.
            if (wait.kind() != Kind.IDLE) {
                socket.shutdownOutput();
            }
            socket.shutdownInput();
        } catch (IOException closedMeanwhile) {
            log.debug("A slow caller had already left", closedMeanwhile);
        }
    }

    /** Tomcat gives a connection a processor from the first byte of a request to the last of its reply. */
    private static final class WatchedProcessor extends Http11Processor {

        private String watchedRequest = "";
        private int looks;

        WatchedProcessor(WatchedHttp protocol) {
            super(protocol, protocol.getAdapter());
        }

        @Nullable
        NioSocketWrapper connection() {
            return (NioSocketWrapper) getSocketWrapper();
        }

        /** Counts looks and not time, so that a pause of this process is not held against a caller. */
        @Nullable
        Wait<NioSocketWrapper> look() {
            NioSocketWrapper connection = connection();
            if (connection == null || connection.interestOps() == 0) {
                return null;
            }
            String id = request.getRequestId();
            looks = id.equals(watchedRequest) ? looks + 1 : 0;
            watchedRequest = id;
            return new Wait<>(
                    connection,
                    connection.interestOpsHas(OP_WRITE) ? Kind.READING : Kind.SENDING,
                    BETWEEN_LOOKS.multipliedBy(looks),
                    request.getBytesRead() + response.getContentWritten());
        }
    }
}
