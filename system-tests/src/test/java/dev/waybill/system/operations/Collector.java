package dev.waybill.system.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes OTLP spans at {@code /v1/traces} on loopback, and accepts anything else, such as a webhook. */
final class Collector {

    record Span(String traceId, String id, String parentId, String name) {}

    private final List<byte[]> exports = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    Collector() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::receive);
        server.start();
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    /** The numbers are those of the fields in OTLP's {@code trace.proto}. */
    List<Span> spansOf(String traceId) {
        return exports.stream()
                .flatMap(request -> field(request, 1))
                .flatMap(resource -> field(resource, 2))
                .flatMap(scope -> field(scope, 2))
                .map(span -> new Span(
                        hex(span, 1),
                        hex(span, 2),
                        hex(span, 4),
                        new String(field(span, 5).findFirst().orElseThrow(), UTF_8)))
                .filter(span -> span.traceId().equals(traceId))
                .toList();
    }

    /** Protocol Buffers leave strings as they are, so any name or attribute can be found in this. */
    String everythingAsText() {
        return exports.stream().map(bytes -> new String(bytes, UTF_8)).collect(Collectors.joining());
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            if (exchange.getRequestURI().getPath().equals("/v1/traces")) {
                exports.add(body);
            }
            exchange.sendResponseHeaders(200, -1);
        }
    }

    private static String hex(byte[] message, int number) {
        return field(message, number).map(HexFormat.of()::formatHex).findFirst().orElse("");
    }

    /** The values of a field that holds bytes, text or a message. */
    private static Stream<byte[]> field(byte[] message, int number) {
        Stream.Builder<byte[]> values = Stream.builder();
        for (ByteBuffer in = ByteBuffer.wrap(message); in.hasRemaining(); ) {
            int tag = (int) varint(in);
            switch (tag & 7) {
                case 0 -> varint(in);
                case 1 -> in.getLong();
                case 5 -> in.getInt();
                default -> {
                    byte[] value = new byte[(int) varint(in)];
                    in.get(value);
                    if (tag >> 3 == number) {
                        values.add(value);
                    }
                }
            }
        }
        return values.build();
    }

    private static long varint(ByteBuffer in) {
        byte first = in.get();
        return first >= 0 ? first : (first & 0x7f) | (varint(in) << 7);
    }
}
