package dev.waybill.orders;

import dev.waybill.sandbox.Sandbox;
import dev.waybill.servers.Ports;
import dev.waybill.testkit.TestServers;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;

/** An order service that may call loopback, with the sandbox for its SMS provider. It is night in Japan, and nowhere else that tests write to. */
public final class ConnectedShop {

    public static final Sandbox SANDBOX = Sandbox.start();
    public static final Shop SHOP = start();

    private ConnectedShop() {}

    private static Shop start() {
        int port = Ports.free();
        String url = "http://127.0.0.1:" + port;
        LocalTime tokyo = LocalTime.now(ZoneId.of("Asia/Tokyo")).truncatedTo(ChronoUnit.MINUTES);
        SANDBOX.controls().inboundUrl(url + "/callbacks/twilio/inbound");
        Map<String, Object> settings = new HashMap<>();
        settings.put("server.port", port);
        settings.put("waybill.webhooks.allowed-networks", "127.0.0.0/8,::1");
        settings.put("waybill.webhooks.retry-after", "50ms,100ms,200ms,400ms,1s,2s,4s,10s,30s");
        settings.put("waybill.sms.base-url", SANDBOX.url() + "/");
        settings.put("waybill.sms.account-sid", Sandbox.ACCOUNT_SID);
        settings.put("waybill.sms.auth-token", Sandbox.AUTH_TOKEN);
        settings.put("waybill.sms.from", "+12025550100");
        settings.put("waybill.sms.public-url", url);
        settings.put("waybill.sms.per-second", 500);
        settings.put("waybill.sms.quiet-hours", tokyo.minusHours(1) + "-" + tokyo.plusHours(2));
        settings.put("waybill.sms.timeout", "2s");
        settings.put("waybill.sms.settle-after", "500ms");
        settings.put("waybill.stores.poll-every", "200ms");
        settings.put("waybill.stores.timeout", "5s");
        settings.put("waybill.stores.write-again-after", "100ms");
        return Shop.start(TestServers.newDatabase(), settings);
    }
}
