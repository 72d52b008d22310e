package dev.waybill.benchmarks.load;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A number of clients of one server on this machine. A run ends by itself, once its last requests are answered. */
public final class Load implements AutoCloseable {

    private static final Duration LONGEST_REPLY = Duration.ofSeconds(60);

    private final Selector selector;
    private final List<Client> clients;
    private long next;

    /** Takes the port from a URL such as {@code http://127.0.0.1:8081}. */
    public Load(Object url, int clients) throws IOException {
        var server = new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(url.toString()).getPort());
        this.selector = Selector.open();
        this.clients = Stream.generate(() -> new Client(server, selector))
                .limit(clients)
                .toList();
    }

    /** Each client sends its next request as soon as its last one is answered. */
    public Tally flatOut(Duration time, Traffic traffic) throws IOException {
        return new Run(time, 0, traffic).toItsEnd();
    }

    /** Requests are due at a fixed rate. One that waits for a free client has that wait in its latency. */
    public Tally atRate(int perSecond, Duration time, Traffic traffic) throws IOException {
        return new Run(time, TimeUnit.SECONDS.toNanos(1) / perSecond, traffic).toItsEnd();
    }

    @Override
    public void close() throws IOException {
        for (Client client : clients) {
            client.disconnect();
        }
        selector.close();
    }

    private final class Run {

        private final long start = System.nanoTime();
        private final long first = next;
        private final long gapNanos;
        private final Traffic traffic;
        private final Deque<Client> idle = new ArrayDeque<>(clients);
        private final Map<Integer, Long> statuses = new TreeMap<>();
        private final Latencies latencies = new Latencies();
        private long end;

        Run(Duration time, long gapNanos, Traffic traffic) {
            this.end = start + time.toNanos();
            this.gapNanos = gapNanos;
            this.traffic = traffic;
        }

        Tally toItsEnd() throws IOException {
            // A connection that the server closed since the last run must not swallow a request.
            selector.selectNow();
            readReplies();
            while (System.nanoTime() < end || idle.size() < clients.size()) {
                sendWhatIsDue();
                selector.select(1);
                readReplies();
                if (System.nanoTime() - end > LONGEST_REPLY.toNanos()) {
                    throw new IOException("A request has had no reply for a minute");
                }
            }
            return new Tally(statuses, latencies, Duration.ofNanos(System.nanoTime() - start));
        }

        private void sendWhatIsDue() throws IOException {
            for (long now; !idle.isEmpty() && (now = System.nanoTime()) < end && traffic.hasRoom(); ) {
                long due = gapNanos == 0 ? now : start + (next - first) * gapNanos;
                if (due > now) {
                    return;
                }
                byte[] request = traffic.request(next);
                if (request == null) {
                    end = now;
                    return;
                }
                Client client = idle.remove();
                client.number = next++;
                client.dueNanos = due;
                client.send(request);
            }
        }

        private void readReplies() throws IOException {
            for (SelectionKey key : selector.selectedKeys()) {
                var client = (Client) key.attachment();
                Response response = client.proceed(key);
                if (response != null && !idle.contains(client)) {
                    latencies.recordNanos(System.nanoTime() - client.dueNanos);
                    statuses.merge(response.status(), 1L, Long::sum);
                    traffic.answered(client.number, client.dueNanos, response);
                    idle.add(client);
                }
            }
            selector.selectedKeys().clear();
        }
    }
}
