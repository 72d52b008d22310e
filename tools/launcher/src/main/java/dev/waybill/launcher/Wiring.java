package dev.waybill.launcher;

import dev.waybill.launcher.Plan.Secret;
import dev.waybill.launcher.demo.DemoTraffic;
import dev.waybill.servers.Endpoint;
import java.util.List;
import java.util.function.Function;

/** The settings that connect the parts: Spring's properties, or variables for the parts that do without Spring. */
public final class Wiring {

    public static final String ORDER_DATABASE = "orders";
    public static final String DELIVERY_DATABASE = "delivery";
    public static final String ALLOWED_NETWORKS = "waybill.webhooks.allowed-networks";
    public static final String LOOPBACK_NETWORKS = "127.0.0.0/8,::1";
    static final String QUEUE_DATABASE = "queue";
    static final List<String> DATABASES = List.of(ORDER_DATABASE, DELIVERY_DATABASE, QUEUE_DATABASE);

    private static final String SANDBOX_ACCOUNT = "AC" + "0".repeat(32);

    private final Plan plan;
    private final String listenOn;
    private final Function<Part, Endpoint> reach;

    /** With {@code reach}, the other parts find a part. */
    public Wiring(Plan plan, String listenOn, Function<Part, Endpoint> reach) {
        this.plan = plan;
        this.listenOn = listenOn;
        this.reach = reach;
    }

    static String databaseOf(Part service) {
        return switch (service) {
            case ORDER_SERVICE -> ORDER_DATABASE;
            case DELIVERY_SERVICE -> DELIVERY_DATABASE;
            default -> throw new IllegalArgumentException(service + " has no database");
        };
    }

    public Settings of(Part part) {
        return switch (part) {
            case ORDER_SERVICE -> orderService();
            case DELIVERY_SERVICE -> deliveryService();
            case DASHBOARD -> dashboard();
            case SANDBOX -> sandbox();
            case TRAFFIC ->
                new Settings()
                        .set(DemoTraffic.URL, url(Part.ORDER_SERVICE))
                        .set(DemoTraffic.DELIVERY_URL, url(Part.DELIVERY_SERVICE))
                        .set(DemoTraffic.SANDBOX_URL, url(Part.SANDBOX))
                        .set(DemoTraffic.KEY, plan.secret(Secret.TRAFFIC_KEY));
            case POSTGRES, RABBITMQ, REDIS -> new Settings();
        };
    }

    private Settings service(Part part) {
        var postgres = reach.apply(Part.POSTGRES);
        var settings = new Settings()
                .set("server.address", listenOn)
                .set("spring.datasource.url", postgres.jdbcUrl(databaseOf(part)))
                .set("spring.datasource.username", Endpoint.USER)
                .set("spring.datasource.password", postgres.password())
                .key("admin", "admin", plan.secret(Secret.ADMIN_KEY))
                .key("dashboard", "admin", plan.secret(Secret.DASHBOARD_KEY))
                .set("waybill.keys.dashboard.names-users", true)
                .set("waybill.secret-key", plan.secret(Secret.SECRET_KEY))
                .set("waybill.transport", plan.transport());
        if (plan.has(Part.TRAFFIC)) {
            settings.key("traffic", "admin", plan.secret(Secret.TRAFFIC_KEY));
        }
        if (plan.transport() == Transport.QUEUE_TABLE) {
            return settings.set("waybill.queue-table.url", postgres.jdbcUrl(QUEUE_DATABASE))
                    .set("waybill.queue-table.username", Endpoint.USER)
                    .set("waybill.queue-table.password", postgres.password());
        }
        return settings.server("spring.rabbitmq", reach.apply(Part.RABBITMQ))
                .set("spring.rabbitmq.username", Endpoint.USER);
    }

    private Settings orderService() {
        var settings = service(Part.ORDER_SERVICE);
        if (plan.has(Part.REDIS)) {
            settings.server("spring.data.redis", reach.apply(Part.REDIS)).set("waybill.sales.admission", "redis");
        }
        if (plan.has(Part.SANDBOX)) {
            settings.set("waybill.sms.base-url", url(Part.SANDBOX))
                    .set("waybill.sms.account-sid", SANDBOX_ACCOUNT)
                    .set("waybill.sms.auth-token", plan.secret(Secret.SANDBOX_AUTH_TOKEN))
                    .set("waybill.sms.from", "+12025550100")
                    .set("waybill.sms.public-url", url(Part.ORDER_SERVICE))
                    .set("waybill.sms.per-second", 20)
                    .set("waybill.sms.quiet-hours", "off")
                    .set("waybill.stores.public-url", url(Part.ORDER_SERVICE))
                    .set(ALLOWED_NETWORKS, LOOPBACK_NETWORKS);
        }
        return settings;
    }

    private Settings deliveryService() {
        var settings = service(Part.DELIVERY_SERVICE);
        if (plan.has(Part.DASHBOARD)) {
            settings.set(trackingRoot(), url(Part.DASHBOARD));
        }
        if (plan.has(Part.SANDBOX)) {
            settings.set("waybill.carrier", "easypost")
                    .set("waybill.easypost.base-url", url(Part.SANDBOX))
                    .set("waybill.easypost.api-key", plan.secret(Secret.SANDBOX_KEY))
                    .set("waybill.easypost.webhook-secret", plan.secret(Secret.SANDBOX_WEBHOOK_SECRET))
                    .set("waybill.easypost.labels-per-second", 100)
                    .set("waybill.easypost.poll-after", "10s")
                    .set("waybill.easypost.timeout", "5s")
                    // No more than a busy machine answers within that time, or calls only time out and are repeated.
                    .set("waybill.easypost.concurrency", 30)
                    .set("waybill.easypost.max-backoff", "2s")
                    .set("waybill.easypost.hold-for", "5s")
                    .set("waybill.ship-from.name", "Example Goods")
                    .set("waybill.ship-from.street1", "1 Warehouse Way")
                    .set("waybill.ship-from.city", "Columbus")
                    .set("waybill.ship-from.region", "OH")
                    .set("waybill.ship-from.postcode", "43215")
                    .set("waybill.ship-from.country", "US")
                    .set("waybill.ship-from.phone", "+12025550100");
        }
        return settings;
    }

    private Settings dashboard() {
        return new Settings()
                .set("server.address", listenOn)
                .set("waybill.dashboard.order-url", url(Part.ORDER_SERVICE))
                .set("waybill.dashboard.delivery-url", url(Part.DELIVERY_SERVICE))
                .set("waybill.dashboard.api-key", plan.secret(Secret.DASHBOARD_KEY))
                .lastingUser("admin", "admin", plan.secret(Secret.ADMIN_PASSWORD), plan.secret(Secret.DASHBOARD_KEY));
    }

    private Settings sandbox() {
        return new Settings()
                .set("SANDBOX_ADDRESS", listenOn)
                .set("SANDBOX_API_KEY", plan.secret(Secret.SANDBOX_KEY))
                .set("SANDBOX_WEBHOOK_URL", url(Part.DELIVERY_SERVICE) + "/callbacks/easypost")
                .set("SANDBOX_WEBHOOK_SECRET", plan.secret(Secret.SANDBOX_WEBHOOK_SECRET))
                .set("SANDBOX_ACCOUNT_SID", SANDBOX_ACCOUNT)
                .set("SANDBOX_AUTH_TOKEN", plan.secret(Secret.SANDBOX_AUTH_TOKEN))
                .set("SANDBOX_INBOUND_URL", url(Part.ORDER_SERVICE) + "/callbacks/twilio/inbound");
    }

    /** The setting that is given the dashboard's address. Only the sandbox's customers can reach that as it is. */
    public String trackingRoot() {
        return plan.has(Part.SANDBOX) ? "waybill.public-url" : "waybill.dashboard-url";
    }

    /** Where the other parts reach it. */
    public String url(Part part) {
        return "http://" + reach.apply(part);
    }
}
