package dev.waybill.servicekit.web;

import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * A request whose body is received whole before anything is made of it. So a slow sender holds only the bytes that it
 * has sent: no objects parsed from them, and no place among the requests that are being worked on.
 */
public final class ReceivedBody extends HttpServletRequestWrapper implements AutoCloseable {

    static final int MAX_BYTES = 4 << 20;

    private static final int CHUNK_BYTES = 8 << 10;

    private final Queue<ByteArrayInputStream> chunks = new ArrayDeque<>(1);

    ReceivedBody(HttpServletRequest request) {
        super(request);
    }

    /** The request with a body that has been read from it. */
    public static HttpServletRequest again(HttpServletRequest request, byte[] body) {
        var again = new ReceivedBody(request);
        again.chunks.add(new ByteArrayInputStream(body));
        return again;
    }

    /** Returns the body's length, whether or not it was declared. */
    int receive(BodyBudget.Share share) {
        long declared = getContentLengthLong();
        requireWithinLimit(declared);
        int received = 0;
        while (received != declared) {
            byte[] chunk = next(declared < 0 ? CHUNK_BYTES : (int) Math.min(declared - received, CHUNK_BYTES));
            if (chunk.length == 0) {
                break;
            }
            received += chunk.length;
            requireWithinLimit(received);
            share.growTo(received);
            chunks.add(new ByteArrayInputStream(chunk));
        }
        return received;
    }

    private byte[] next(int bytes) {
        try {
            return super.getInputStream().readNBytes(bytes);
        } catch (IOException brokeOff) {
            throw Refusal.badRequest("The body broke off. Nothing was done.");
        }
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > MAX_BYTES) {
            throw Refusal.tooLarge("A body may have at most 4 MiB.");
        }
    }

    /** A long poll keeps its request after its share of the budget is given back. */
    @Override
    public void close() {
        chunks.clear();
    }

    @Override
    public ServletInputStream getInputStream() {
        return new ServletInputStream() {
            @Override
            public int read() {
                return isFinished() ? -1 : chunks.element().read();
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                if (length == 0) {
                    return 0;
                }
                return isFinished() ? -1 : chunks.element().read(into, offset, length);
            }

            @Override
            public boolean isFinished() {
                if (!chunks.isEmpty() && chunks.element().available() == 0) {
                    chunks.remove();
                }
                return chunks.isEmpty();
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setReadListener(ReadListener listener) {
                throw new IllegalStateException("The body has been received already");
            }
        };
    }
}
