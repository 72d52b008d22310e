package dev.waybill.servicekit.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import org.springframework.http.HttpHeaders;

/** Streams a file as the reply, so that half of one never passes for the whole. */
public final class Download {

    private Download() {}

    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** A controller throws this on from an {@code @ExceptionHandler}, to the server, which drops the connection. */
    public static final class BrokeOff extends RuntimeException {
        BrokeOff(RuntimeException cause) {
            super("A download broke off", cause);
        }
    }

    /** A failure before the first bytes have left is answered like any other. */
    public static void send(HttpServletResponse response, String fileName, String contentType, Content content)
            throws IOException {
        response.setContentType(contentType);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + fileName + "\"");
        try {
            content.writeTo(response.getOutputStream());
        } catch (RuntimeException failure) {
            if (response.isCommitted()) {
                throw new BrokeOff(failure);
            }
            response.reset();
            throw failure;
        }
    }
}
