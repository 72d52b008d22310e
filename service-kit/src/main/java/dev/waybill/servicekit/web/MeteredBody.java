package dev.waybill.servicekit.web;

import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.util.concurrent.Semaphore;

/** Charges a request's body to a shared budget: at once if its length is declared, and otherwise as it arrives. */
final class MeteredBody extends HttpServletRequestWrapper implements AutoCloseable {

    private final int freeBytes;
    private final Semaphore budget;
    private long received;
    private int charged;

    MeteredBody(HttpServletRequest request, int freeBytes, Semaphore budget) {
        super(request);
        this.freeBytes = freeBytes;
        this.budget = budget;
    }

    /** The request to pass on. */
    HttpServletRequest admit() {
        long declared = getContentLengthLong();
        if (declared < 0) {
            return this;
        }
        charge(declared);
        return (HttpServletRequest) getRequest();
    }

    private void charge(long bytes) {
        received += bytes;
        if (received > RequestLimits.MAX_BODY_BYTES) {
            throw Refusal.tooLarge("A body may have at most 4 MiB.");
        }
        int due = (int) received - freeBytes - charged;
        if (due > 0) {
            if (!budget.tryAcquire(due)) {
                throw Refusal.overloaded();
            }
            charged += due;
        }
    }

    @Override
    public void close() {
        budget.release(charged);
    }

    @Override
    public ServletInputStream getInputStream() throws IOException {
        ServletInputStream body = super.getInputStream();
        return new ServletInputStream() {
            @Override
            public int read() throws IOException {
                int next = body.read();
                charge(next < 0 ? 0 : 1);
                return next;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = body.read(into, offset, length);
                charge(Math.max(count, 0));
                return count;
            }

            @Override
            public boolean isFinished() {
                return body.isFinished();
            }

            @Override
            public boolean isReady() {
                return body.isReady();
            }

            @Override
            public void setReadListener(ReadListener listener) {
                body.setReadListener(listener);
            }
        };
    }
}
