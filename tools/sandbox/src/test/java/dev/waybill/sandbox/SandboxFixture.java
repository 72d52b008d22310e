package dev.waybill.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A fresh sandbox for each test, and a loopback server that keeps its callbacks. */
abstract class SandboxFixture {

    record Received(Headers headers, String body) {}

    final Sandbox sandbox = Sandbox.start();
    final Client client = new Client(sandbox.url());
    final List<Received> callbacks = new CopyOnWriteArrayList<>();

    private HttpServer receiver;

    @BeforeEach
    void listen() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            callbacks.add(new Received(
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        receiver.start();
        sandbox.controls().webhookUrl(callbackUrl()).inboundUrl(callbackUrl());
    }

    @AfterEach
    void stop() {
        sandbox.close();
        receiver.stop(0);
    }

    String callbackUrl() {
        return "http://127.0.0.1:%d/hook?a=1".formatted(receiver.getAddress().getPort());
    }

    Client.Answer aShipment() {
        return client.create("order-1", "1 Main St");
    }

    static ConditionFactory soon() {
        return await().pollInterval(Duration.ofMillis(10));
    }
}
