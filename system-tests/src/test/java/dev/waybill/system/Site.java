package dev.waybill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Scale;
import dev.waybill.testkit.TestServers;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;

/**
 * A running Waybill that scenarios share, because each start costs many seconds. One runs at a time, until a test asks
 * for another kind. A scenario keeps to a {@link Range} of its own, and may leave parts down.
 */
public final class Site {

    private static Site current;

    private final String kind;
    private final Installation installation;

    private Site(String kind, Installation installation) {
        this.kind = kind;
        this.installation = installation;
    }

    /** Silence is not checked here, since that would repair, and so hide, a message that was lost. */
    public static Site withOwnFleet(Transport transport) {
        return shared(
                "own fleet over " + transport,
                () -> Installation.builder()
                        .transport(transport)
                        .set(Part.ORDER_SERVICE, "waybill.reconcile.lag", "1h")
                        .set(Part.ORDER_SERVICE, "waybill.reconcile.quiet", "1h"));
    }

    /** Labels and text messages come from the sandbox. */
    public static Site withSandbox() {
        return shared(
                "sandbox",
                () -> Installation.builder()
                        .transport(Transport.QUEUE_TABLE)
                        .with(Part.SANDBOX)
                        .instances(Part.DELIVERY_SERVICE, 2)
                        .set(Part.ORDER_SERVICE, "waybill.sms.timeout", "5s")
                        .set(Part.ORDER_SERVICE, "waybill.sms.settle-after", "1s"));
    }

    /** The site of that kind, with every part up. */
    public static synchronized Site shared(String kind, Supplier<Installation.Builder> recipe) {
        if (current != null && current.kind.equals(kind)) {
            current.heal();
            return current;
        }
        if (current != null) {
            current.installation.close();
            current = null;
        }
        current = new Site(kind, TestServers.orSkip(recipe.get()::start));
        return current;
    }

    /** Waits with a patience that fits whole processes on a busy machine. */
    public static ConditionFactory eventually() {
        return await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(250))
                .atMost(Duration.ofSeconds(Scale.of(90, 300)));
    }

    public Installation installation() {
        return installation;
    }

    public Instance part(Part part) {
        return installation.part(part);
    }

    public void heal() {
        installation.heal();
    }

    /** As admin, with paths that start after {@code /api/v1}. */
    public Api orders() {
        return api(Part.ORDER_SERVICE);
    }

    public Api delivery() {
        return api(Part.DELIVERY_SERVICE);
    }

    /** A product that is new here, with ample stock, and the orders for it. */
    public Range newRange() {
        return new Range(this);
    }

    /** Returns when the service has handed all its messages to the transport. */
    public void awaitEmptyOutbox(Part service) {
        eventually().until(() -> {
            try (Connection database = installation.connect(service);
                    Statement query = database.createStatement()) {
                return !query.executeQuery("select from messaging.outbox limit 1")
                        .next();
            }
        });
    }

    /** Reports a whole van. */
    public void scan(List<JsonNode> labelledOrders, String status) {
        var scans = labelledOrders.stream()
                .map(order -> Map.of(
                        "trackingCode", order.at("/shipment/trackingCode").asString(), "status", status))
                .toList();
        List<JsonNode> results =
                delivery().post("/scans", Map.of("scans", scans)).expect(200).items();
        assertThat(results)
                .allSatisfy(result -> assertThat(result.get("status").asInt())
                        .as("%s", result)
                        .isEqualTo(200));
    }

    private Api api(Part service) {
        return new Api(installation.url(service) + "/api/v1", installation.key("admin"));
    }
}
