package dev.waybill.system.upgrade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.sun.net.httpserver.HttpServer;
import dev.waybill.sandbox.Sandbox;
import dev.waybill.sandbox.SandboxSettings;
import dev.waybill.sandbox.control.Ledger;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Those whom an upgrade must not confuse: the carrier, the SMS provider and the shop's webhook receiver. */
final class Neighbours implements AutoCloseable {

    private record Call(HttpHeaders headers, String body) {}

    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final Sandbox sandbox;
    private final HttpServer receiver;

    /** The folder keeps what the carrier has sold and the provider has sent. */
    Neighbours(Path ledger) throws IOException {
        sandbox = Sandbox.start(SandboxSettings.from(
                Map.of("SANDBOX_PORT", "0", "SANDBOX_PACE_MS", "0", "SANDBOX_DATA", ledger.toString())));
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            calls.add(new Call(
                    HttpHeaders.of(exchange.getRequestHeaders(), (name, value) -> true),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        receiver.start();
    }

    /** For both services, under release 1's names. */
    Map<String, String> settings(String carrier) {
        return Map.ofEntries(
                Map.entry("waybill.carrier", carrier),
                Map.entry("waybill.easypost.base-url", sandbox.url()),
                Map.entry("waybill.easypost.api-key", Sandbox.API_KEY),
                Map.entry("waybill.easypost.labels-per-second", "100"),
                Map.entry("waybill.ship-from.name", "Example Goods"),
                Map.entry("waybill.ship-from.street1", "1 Warehouse Way"),
                Map.entry("waybill.ship-from.city", "Columbus"),
                Map.entry("waybill.ship-from.region", "OH"),
                Map.entry("waybill.ship-from.postcode", "43215"),
                Map.entry("waybill.ship-from.country", "US"),
                Map.entry("waybill.pick.enabled", "true"),
                Map.entry("waybill.sms.base-url", sandbox.url()),
                Map.entry("waybill.sms.account-sid", Sandbox.ACCOUNT_SID),
                Map.entry("waybill.sms.auth-token", Sandbox.AUTH_TOKEN),
                Map.entry("waybill.sms.from", "+12025550100"),
                Map.entry("waybill.sms.per-second", "100"),
                Map.entry("waybill.sms.quiet-hours", "off"),
                Map.entry("waybill.webhooks.allowed-networks", "127.0.0.0/8"),
                // Reconciling would repair, and so hide, a waiting message that the upgrade has lost.
                Map.entry("waybill.reconcile.lag", "1h"),
                Map.entry("waybill.reconcile.quiet", "1h"),
                // A stored installation is older at each run.
                Map.entry("waybill.stalled-after", "9000d"),
                Map.entry("waybill.jobs.keep-failed", "9000d"),
                Map.entry("waybill.retention.audit", "9000d"),
                Map.entry("waybill.webhooks.retention", "9000d"));
    }

    Ledger ledger() {
        return sandbox.ledger();
    }

    String webhookUrl() {
        return "http://127.0.0.1:" + receiver.getAddress().getPort() + "/waybill";
    }

    /** Each event's type and its order's reference. All must be signed with that secret. */
    List<String> eventsSignedWith(String secret) throws Exception {
        var events = new ArrayList<String>();
        for (Call call : calls) {
            new Webhook(secret).verify(call.body(), call.headers());
            JsonNode event = JsonMapper.shared().readTree(call.body());
            events.add(event.get("type").asString() + " "
                    + event.at("/data/reference").asString(""));
        }
        return events;
    }

    @Override
    public void close() {
        receiver.stop(0);
        sandbox.close();
    }
}
