package dev.waybill.dashboard.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Receives a stranger's body before the request gets a thread, so that callers who stall cannot block the pages. A
 * crowd is thinned from its oldest end, so it cannot keep out a newcomer who is prompt either.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class Doorstep extends OncePerRequestFilter {

    private static final int MOST_WAITING = 256;
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** Enough for the log-in form. A longer body is from a page whose log-in has ended, and is dropped. */
    private static final int MOST_BYTES = 8 << 10;

    private static final String BODY = Doorstep.class.getName() + ".body";

    private final LogIns logIns;
    private final Deque<Arrival> waiting = new ConcurrentLinkedDeque<>();

    Doorstep(LogIns logIns) {
        this.logIns = logIns;
    }

    @Override
    protected boolean shouldNotFilterAsyncDispatch() {
        return false;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (request.getAttribute(BODY) instanceof String body) {
            chain.doFilter(new ReceivedForm(request, body), response);
        } else if (hasBody(request) && logIns.claimedBy(request).isEmpty()) {
            new Arrival(request, response).await();
        } else {
            chain.doFilter(request, response);
        }
    }

    private static boolean hasBody(HttpServletRequest request) {
        return request.getContentLengthLong() > 0 || request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
    }

    /** Whoever takes it from those waiting decides what becomes of it. */
    private final class Arrival implements ReadListener, AsyncListener {

        private final HttpServletRequest request;
        private final HttpServletResponse response;
        private final AsyncContext async;
        private final ServletInputStream in;
        private final ByteArrayOutputStream body = new ByteArrayOutputStream();

        Arrival(HttpServletRequest request, HttpServletResponse response) throws IOException {
            this.request = request;
            this.response = response;
            this.async = request.startAsync();
            this.in = request.getInputStream();
        }

        void await() {
            async.setTimeout(PATIENCE.toMillis());
            async.addListener(this);
            in.setReadListener(this);
            waiting.add(this);
            if (waiting.size() > MOST_WAITING) {
                Optional.ofNullable(waiting.peek()).ifPresent(Arrival::dismiss);
            }
        }

        @Override
        public void onDataAvailable() throws IOException {
            byte[] buffer = new byte[MOST_BYTES];
            for (int read = 0; read >= 0 && in.isReady(); ) {
                read = in.read(buffer);
                if (read > 0 && body.size() <= MOST_BYTES) {
                    body.write(buffer, 0, read);
                }
            }
        }

        @Override
        public synchronized void onAllDataRead() {
            if (waiting.remove(this)) {
                request.setAttribute(BODY, body.size() <= MOST_BYTES ? body.toString(UTF_8) : "");
                async.dispatch();
            }
        }

        /** After a 408, Tomcat closes the connection without waiting for the rest. */
        private synchronized void dismiss() {
            if (waiting.remove(this)) {
                response.setStatus(HttpServletResponse.SC_REQUEST_TIMEOUT);
                async.complete();
            }
        }

        @Override
        public void onTimeout(AsyncEvent event) {
            dismiss();
        }

        @Override
        public void onError(Throwable failure) {
            dismiss();
        }

        @Override
        public void onError(AsyncEvent event) {
            dismiss();
        }

        @Override
        public synchronized void onComplete(AsyncEvent event) {
            waiting.remove(this);
        }

        @Override
        public void onStartAsync(AsyncEvent event) {}
    }
}
