package dev.waybill.sandbox;

import com.sun.net.httpserver.HttpServer;
import dev.waybill.sandbox.carrier.EasyPost;
import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Router;
import dev.waybill.sandbox.shopify.ShopifyRoutes;
import dev.waybill.sandbox.shopify.ShopifyWebhooks;
import dev.waybill.sandbox.sms.Twilio;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Stores;
import dev.waybill.sandbox.woocommerce.WooCommerceRoutes;
import dev.waybill.sandbox.woocommerce.WooCommerceWebhooks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A running sandbox. What these methods do can also be done over HTTP. */
public final class Sandbox implements AutoCloseable {

    public static final String API_KEY = "sandbox-api-key";
    public static final String WEBHOOK_SECRET = "sandbox-webhook-secret";
    public static final String ACCOUNT_SID = "AC00000000000000000000000000000000";
    public static final String AUTH_TOKEN = "sandbox-auth-token";

    private static final int BACKLOG = 1024;

    static {
        // The JDK's server writes headers and body apart, which Nagle's algorithm turns into 40 ms a call.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final Controls controls;
    private final Gate gate;
    private final Callbacks callbacks;
    private final EasyPost carrier;
    private final Twilio sms;
    private final Stores wooCommerce;
    private final Stores shopify;

    private Sandbox(SandboxSettings settings) {
        server = bind(settings.address());
        controls = new Controls()
                .pace(settings.pace())
                .webhookUrl(settings.webhookUrl())
                .inboundUrl(settings.inboundUrl());
        gate = new Gate(controls);
        callbacks = new Callbacks(controls::losesCallback);
        carrier = new EasyPost(
                new EasyPost.Account(settings.apiKey(), settings.webhookSecret()),
                settings.data(),
                controls,
                callbacks);
        sms = new Twilio(
                new Twilio.Account(settings.accountSid(), settings.authToken()), settings.data(), controls, callbacks);
        wooCommerce = new Stores("woocommerce", settings.data(), gate, new WooCommerceWebhooks(callbacks, url()));
        shopify = new Stores("shopify", settings.data(), gate, new ShopifyWebhooks(callbacks));
    }

    /** Starts on a free loopback port with the default credentials, no folder, and parcels that stand still. */
    public static Sandbox start() {
        return start(SandboxSettings.from(Map.of("SANDBOX_PORT", "0", "SANDBOX_PACE_MS", "0")));
    }

    public static Sandbox start(SandboxSettings settings) {
        var sandbox = new Sandbox(settings);
        sandbox.serve();
        return sandbox;
    }

    private static HttpServer bind(InetSocketAddress address) {
        try {
            return HttpServer.create(address, BACKLOG);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot listen on %s: %s".formatted(address, e.getMessage()), e);
        }
    }

    private void serve() {
        var router = new Router();
        carrier.addTo(router, gate);
        sms.addTo(router, gate);
        wooCommerce.addTo(router);
        new WooCommerceRoutes(wooCommerce).addTo(router);
        shopify.addTo(router);
        new ShopifyRoutes(shopify).addTo(router);
        new ControlRoutes(this).addTo(router);
        server.createContext("/", router);
        server.setExecutor(threads);
        server.start();
    }

    /** The root of all its routes, such as {@code http://127.0.0.1:8090}. */
    public String url() {
        var address = server.getAddress();
        return "http://%s:%d".formatted(address.getHostString(), address.getPort());
    }

    public Controls controls() {
        return controls;
    }

    /** The WooCommerce store of this name, which is empty at first. */
    public Shopkeeper wooCommerce(String name) {
        return Shopkeeper.wooCommerce(url(), name);
    }

    /** The Shopify store of this name, which is empty at first. */
    public Shopkeeper shopify(String name) {
        return Shopkeeper.shopify(url(), name);
    }

    public Ledger ledger() {
        return new Ledger(carrier.purchases(), carrier.scanForms(), sms.messages(), gate.calls());
    }

    /** Scans a parcel with one of EasyPost's tracker statuses. From then on it no longer moves by itself. */
    public void scan(String trackingCode, String status) {
        carrier.scan(trackingCode, status);
    }

    /** Decides a refund that was submitted, as the carrier does weeks later. Only a granted one sends an event. */
    public void settleRefund(String trackingCode, boolean granted) {
        carrier.settleRefund(trackingCode, granted);
    }

    /** Makes a label that many days older. After one, it can no longer go on a scan form. */
    public void backdate(String trackingCode, int days) {
        carrier.backdate(trackingCode, Duration.ofDays(days));
    }

    /** Plays a customer who sends a text message, such as STOP or START. */
    public void inbound(String from, String body) {
        sms.receive(from, body);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        carrier.close();
        callbacks.close();
        sms.close();
        wooCommerce.close();
        shopify.close();
    }
}
