package dev.waybill.benchmarks.load;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/** One keep-alive connection, with at most one request under way. It connects again when the server has closed it. */
final class Client {

    private final InetSocketAddress server;
    private final Selector selector;
    private ResponseReader reader = new ResponseReader();
    private ByteBuffer unsent = ByteBuffer.allocate(0);
    private @Nullable SocketChannel socket;

    long number;
    long dueNanos;

    Client(InetSocketAddress server, Selector selector) {
        this.server = server;
        this.selector = selector;
    }

    void send(byte[] request) throws IOException {
        if (socket == null) {
            socket = SocketChannel.open(server).setOption(StandardSocketOptions.TCP_NODELAY, true);
            socket.configureBlocking(false);
        }
        unsent = ByteBuffer.wrap(request);
        write(socket);
    }

    /** Goes on with whatever the socket is ready for, and returns the response once there is one. */
    @Nullable
    Response proceed(SelectionKey key) throws IOException {
        var ready = (SocketChannel) key.channel();
        try {
            if (key.isWritable()) {
                write(ready);
            }
            if (ready.read(reader.space()) < 0) {
                throw new EOFException();
            }
        } catch (IOException ended) {
            disconnect();
            return Response.NONE;
        }
        Response response = reader.take();
        if (response != null && reader.wasLast()) {
            disconnect();
        }
        return response;
    }

    void disconnect() throws IOException {
        if (socket != null) {
            socket.close();
            socket = null;
            reader = new ResponseReader();
        }
    }

    private void write(SocketChannel open) throws IOException {
        open.write(unsent);
        open.register(selector, SelectionKey.OP_READ | (unsent.hasRemaining() ? SelectionKey.OP_WRITE : 0), this);
    }
}
