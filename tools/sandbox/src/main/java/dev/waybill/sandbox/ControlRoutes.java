package dev.waybill.sandbox;

import dev.waybill.sandbox.control.Faults;
import dev.waybill.sandbox.control.PlannedFault;
import dev.waybill.sandbox.control.Verification;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Response;
import dev.waybill.sandbox.http.Router;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The sandbox's own routes. They need no key and never fail on purpose. */
final class ControlRoutes {

    private static final Response OK = Response.json(200, Map.of("status", "ok"));

    private final Sandbox sandbox;

    record Scan(@Nullable String trackingCode, @Nullable String status) {}

    record Refund(@Nullable String trackingCode, @Nullable Boolean granted) {}

    record Backdating(
            @Nullable String trackingCode, @Nullable Integer days) {}

    record Inbound(@Nullable String from, @Nullable String body) {}

    /** What is left out stays as it is. */
    record Changes(
            Optional<Long> latencyMs,
            Optional<Long> purchaseMs,
            Optional<Long> paceMs,
            Optional<Long> scanFormMs,
            Optional<Verification> verification,
            Optional<Boolean> production,
            Optional<Boolean> emptyBalance,
            Optional<Boolean> refuseKey,
            Optional<Boolean> unregisteredSender,
            Optional<Boolean> refuseRefunds,
            Optional<String> webhookUrl,
            Optional<String> inboundUrl) {}

    ControlRoutes(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    void addTo(Router router) {
        router.add("GET /health", request -> OK);
        router.add("GET /ledger", request -> Response.json(200, sandbox.ledger()));
        router.add("PUT /faults", taking(Faults.class, sandbox.controls()::faults));
        router.add("POST /faults/next", taking(PlannedFault.class, planned -> planned.addTo(sandbox.controls())));
        router.add("PUT /controls", taking(Changes.class, this::change));
        router.add("POST /scans", taking(Scan.class, this::scan));
        router.add("POST /refunds", taking(Refund.class, this::settle));
        router.add("POST /backdate", taking(Backdating.class, this::backdate));
        router.add("POST /inbound", taking(Inbound.class, this::receive));
    }

    private void change(Changes changes) {
        var controls = sandbox.controls();
        changes.latencyMs().map(Duration::ofMillis).ifPresent(controls::latency);
        changes.purchaseMs().map(Duration::ofMillis).ifPresent(controls::purchaseTime);
        changes.paceMs().map(Duration::ofMillis).ifPresent(controls::pace);
        changes.scanFormMs().map(Duration::ofMillis).ifPresent(controls::scanFormTime);
        changes.verification().ifPresent(controls::verification);
        changes.production().ifPresent(controls::production);
        changes.emptyBalance().ifPresent(controls::emptyBalance);
        changes.refuseKey().ifPresent(controls::refuseKey);
        changes.unregisteredSender().ifPresent(controls::unregisteredSender);
        changes.refuseRefunds().ifPresent(controls::refuseRefunds);
        changes.webhookUrl().ifPresent(controls::webhookUrl);
        changes.inboundUrl().ifPresent(controls::inboundUrl);
    }

    private void scan(Scan scan) {
        sandbox.scan(required("trackingCode", scan.trackingCode()), required("status", scan.status()));
    }

    private void settle(Refund refund) {
        sandbox.settleRefund(required("trackingCode", refund.trackingCode()), required("granted", refund.granted()));
    }

    private void backdate(Backdating label) {
        sandbox.backdate(required("trackingCode", label.trackingCode()), required("days", label.days()));
    }

    private void receive(Inbound inbound) {
        sandbox.inbound(required("from", inbound.from()), required("body", inbound.body()));
    }

    private static <T> Function<Request, Response> taking(Class<T> type, Consumer<T> action) {
        return request -> {
            action.accept(request.json(type));
            return OK;
        };
    }

    private static <T> T required(String name, @Nullable T value) {
        if (value == null) {
            throw new IllegalArgumentException(name + " is required.");
        }
        return value;
    }
}
