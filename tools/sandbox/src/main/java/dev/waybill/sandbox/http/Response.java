package dev.waybill.sandbox.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;

/** An answer, or the lack of one. */
@FunctionalInterface
public interface Response {

    /** The JDK's server closes the connection of a handler that throws. */
    Response DROPPED = exchange -> {
        throw new IOException("Dropped on purpose");
    };

    void send(HttpExchange exchange) throws IOException;

    static Response json(int status, Object body) {
        return of(status, "application/json", Json.MAPPER.writeValueAsBytes(body));
    }

    static Response of(int status, String contentType, byte[] body) {
        return exchange -> {
            exchange.getResponseHeaders().set("Content-Type", contentType);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        };
    }
}
