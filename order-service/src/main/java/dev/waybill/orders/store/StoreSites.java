package dev.waybill.orders.store;

import dev.waybill.orders.http.HttpCalls;
import dev.waybill.orders.webhook.WebhookSettings;
import java.time.Duration;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.springframework.boot.http.client.InetAddressFilter;
import org.springframework.stereotype.Component;

/** Holds stores to the webhooks' rule on private addresses. Credentials travel in the clear only within the allowed networks. */
@Component
public class StoreSites implements AutoCloseable {

    private final HttpCalls encrypted;
    private final HttpCalls plain;
    private final Duration timeout;

    StoreSites(WebhookSettings webhooks, StoreSettings settings) {
        InetAddressFilter nothing = address -> false;
        this.timeout = settings.timeout();
        this.encrypted = callsTo(webhooks.allowedAddresses(), timeout);
        this.plain = callsTo(nothing.or(webhooks.allowedNetworks().toArray(String[]::new)), timeout);
    }

    /** The address is in lower case up to its path, and has no slash at its end. */
    public StoreSite at(String url) {
        return new StoreSite(url, url.startsWith("https:") ? encrypted : plain, timeout);
    }

    private static HttpCalls callsTo(InetAddressFilter allowed, Duration timeout) {
        return new HttpCalls(
                "store", allowed, SystemDefaultDnsResolver.INSTANCE, timeout, StoreSite.MAX_REPLY_MB << 20);
    }

    @Override
    public void close() {
        encrypted.close();
        plain.close();
    }
}
