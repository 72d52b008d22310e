package dev.waybill.benchmarks.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Gathers one response after another from a connection. It knows bodies with a length and chunked ones. */
final class ResponseReader {

    private static final String LENGTH = "\r\ncontent-length:";

    private ByteBuffer buffer = ByteBuffer.allocate(16 * 1024);
    private boolean closing;

    /** Where the next bytes go. */
    ByteBuffer space() {
        if (!buffer.hasRemaining()) {
            buffer = ByteBuffer.allocate(buffer.capacity() * 2).put(buffer.flip());
        }
        return buffer;
    }

    /** Whether the last response said that the server closes the connection. */
    boolean wasLast() {
        return closing;
    }

    /** The response, if all of it has come. */
    @Nullable
    Response take() {
        // One character a byte, so that lengths on the wire are lengths in the text.
        String text = new String(buffer.array(), 0, buffer.position(), ISO_8859_1);
        int bodyStart = text.indexOf("\r\n\r\n") + 4;
        if (bodyStart < 4) {
            return null;
        }
        String head = text.substring(0, bodyStart).toLowerCase(Locale.ROOT);
        String body = head.contains("\r\ntransfer-encoding: chunked") ? chunks(text, bodyStart) : counted(text, head);
        if (body == null) {
            return null;
        }
        buffer.clear();
        closing = head.contains("\r\nconnection: close");
        return new Response(Integer.parseInt(head, 9, 12, 10), new String(body.getBytes(ISO_8859_1), UTF_8));
    }

    private static @Nullable String counted(String text, String head) {
        int at = head.indexOf(LENGTH);
        int length = at < 0
                ? 0
                : Integer.parseInt(head.substring(at + LENGTH.length(), head.indexOf('\r', at + 1))
                        .strip());
        return text.length() - head.length() < length ? null : text.substring(head.length());
    }

    private static @Nullable String chunks(String text, int start) {
        var body = new StringBuilder();
        int size = -1;
        for (int at = start; size != 0; ) {
            int data = text.indexOf("\r\n", at) + 2;
            if (data < 2) {
                return null;
            }
            size = Integer.parseInt(text, at, data - 2, 16);
            at = data + size + 2;
            if (at > text.length()) {
                return null;
            }
            body.append(text, data, data + size);
        }
        return body.toString();
    }
}
