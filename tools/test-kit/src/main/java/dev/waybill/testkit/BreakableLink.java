package dev.waybill.testkit;

import dev.waybill.servers.Endpoint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A TCP proxy on loopback that a test can cut, heal, or have lose one reply. */
public final class BreakableLink implements AutoCloseable {

    private final String targetHost;
    private final int targetPort;
    private final ServerSocket listener;
    private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable String> doomedRequest = new AtomicReference<>();
    private final AtomicInteger droppedReplies = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        var thread = new Thread(task, "breakable-link");
        thread.setDaemon(true);
        return thread;
    });
    private boolean cut;

    private BreakableLink(String targetHost, int targetPort) throws IOException {
        this.targetHost = targetHost;
        this.targetPort = targetPort;
        this.listener = new ServerSocket(0, 256, InetAddress.getLoopbackAddress());
    }

    public static BreakableLink to(String host, int port) {
        try {
            var link = new BreakableLink(host, port);
            link.threads.execute(link::acceptConnections);
            return link;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String host() {
        return Endpoint.LOOPBACK;
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Closes every connection, and each new one until the link is healed. */
    public synchronized void cut() {
        cut = true;
        connections.forEach(Connection::close);
    }

    /** The open connections stay open, and carry nothing more. New ones work. */
    public void silence() {
        connections.forEach(connection -> connection.silent = true);
    }

    public synchronized void heal() {
        cut = false;
    }

    /** The next request that contains the text reaches the server. Its connection is closed in place of the reply. */
    public void dropReplyTo(String requestText) {
        doomedRequest.set(requestText);
    }

    public int droppedReplies() {
        return droppedReplies.get();
    }

    @Override
    public void close() {
        cut();
        closeQuietly(listener);
        threads.shutdown();
    }

    private void acceptConnections() {
        try {
            while (true) {
                admit(listener.accept());
            }
        } catch (IOException closed) {
            cut();
        }
    }

    private synchronized void admit(Socket client) {
        if (cut) {
            closeQuietly(client);
            return;
        }
        try {
            var connection = new Connection(client, new Socket(InetAddress.getByName(targetHost), targetPort));
            connections.add(connection);
            threads.execute(() -> connection.copy(client, connection.server));
            threads.execute(() -> connection.copy(connection.server, client));
        } catch (IOException serverAway) {
            closeQuietly(client);
        }
    }

    private boolean isDoomed(byte[] request, int length) {
        var text = doomedRequest.get();
        return text != null
                && new String(request, 0, length, StandardCharsets.UTF_8).contains(text)
                && doomedRequest.compareAndSet(text, null);
    }

    private static void closeQuietly(AutoCloseable socket) {
        try {
            socket.close();
        } catch (Exception e) {
            // It is broken already, which is all that was wanted.
        }
    }

    private final class Connection {

        private final Socket client;
        private final Socket server;
        private volatile boolean losesReply;
        private volatile boolean silent;

        Connection(Socket client, Socket server) {
            this.client = client;
            this.server = server;
        }

        void copy(Socket from, Socket to) {
            boolean requests = from.equals(client);
            var buffer = new byte[64 * 1024];
            try {
                to.setTcpNoDelay(true);
                for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
                    if (requests && isDoomed(buffer, length)) {
                        losesReply = true;
                    } else if (!requests && losesReply) {
                        droppedReplies.incrementAndGet();
                        return;
                    }
                    to.getOutputStream().write(buffer, 0, silent ? 0 : length);
                }
            } catch (IOException e) {
                // One side has gone. The other learns of it when both are closed.
            } finally {
                close();
            }
        }

        void close() {
            closeQuietly(client);
            closeQuietly(server);
            connections.remove(this);
        }
    }
}
