package dev.waybill.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

/** Callers of a service on this machine who say something, and then neither go on nor read until they are asked to. */
public final class SlowCallers implements AutoCloseable {

    private final InetSocketAddress service;
    private final List<Caller> callers = new ArrayList<>();

    public SlowCallers(int port) {
        this.service = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** The headers of a JSON request whose body will have this length. An empty key is left out. */
    public static String head(String methodAndPath, String key, int length) {
        return methodAndPath + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                + (key.isEmpty() ? "" : "Authorization: Bearer " + key + "\r\n")
                + "Content-Length: " + length + "\r\n\r\n";
    }

    public SlowCallers add(int count, String saying) {
        try {
            for (int i = 0; i < count; i++) {
                var caller = new Caller(SocketChannel.open());
                callers.add(caller);
                caller.socket.setOption(StandardSocketOptions.SO_RCVBUF, 4096);
                caller.socket.connect(service);
                caller.socket.write(ISO_8859_1.encode(saying));
                caller.socket.configureBlocking(false);
            }
            return this;
        } catch (IOException refused) {
            throw new UncheckedIOException(refused);
        }
    }

    /** How many the service has not hung up on. */
    public long connected() {
        return callers.stream().filter(caller -> !caller.listen().dropped).count();
    }

    public long answeredWith(int status) {
        return callers.stream()
                .filter(caller -> caller.listen().heard.startsWith("HTTP/1.1 " + status))
                .count();
    }

    @Override
    public void close() throws IOException {
        for (Caller caller : callers) {
            caller.socket.close();
        }
    }

    private static final class Caller {
        final SocketChannel socket;
        String heard = "";
        boolean dropped;

        Caller(SocketChannel socket) {
            this.socket = socket;
        }

        /** Takes a little of what has arrived, and keeps the beginning. */
        Caller listen() {
            ByteBuffer bytes = ByteBuffer.allocate(1024);
            try {
                dropped |= socket.read(bytes) < 0;
            } catch (IOException reset) {
                dropped = true;
            }
            if (heard.isEmpty()) {
                heard = ISO_8859_1.decode(bytes.flip()).toString();
            }
            return this;
        }
    }
}
