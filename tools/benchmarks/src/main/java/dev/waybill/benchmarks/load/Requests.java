package dev.waybill.benchmarks.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Makes HTTP requests as the bytes that are sent, all with one API key. */
public record Requests(String key) {

    public byte[] get(String path) {
        return head("GET", path, "").getBytes(UTF_8);
    }

    public byte[] post(String path, String json) {
        byte[] body = json.getBytes(UTF_8);
        byte[] head = head("POST", path, "Content-Type: application/json\r\nContent-Length: " + body.length + "\r\n")
                .getBytes(UTF_8);
        return ByteBuffer.allocate(head.length + body.length)
                .put(head)
                .put(body)
                .array();
    }

    private String head(String method, String path, String more) {
        return method + " " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + key + "\r\n" + more
                + "\r\n";
    }
}
