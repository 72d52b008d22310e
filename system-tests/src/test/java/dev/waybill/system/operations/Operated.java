package dev.waybill.system.operations;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.system.Site;
import java.util.List;

/** The installation that these scenarios share. It traces everything, and its parcels move only when they are scanned. */
final class Operated {

    static final List<Part> SERVICES = List.of(Part.ORDER_SERVICE, Part.DELIVERY_SERVICE);
    static final Collector COLLECTOR = new Collector();

    private Operated() {}

    static Site site() {
        return Site.shared("operated", Operated::recipe);
    }

    private static Installation.Builder recipe() {
        Installation.Builder recipe = Installation.builder()
                .transport(Transport.QUEUE_TABLE)
                .with(Part.SANDBOX, Part.REDIS)
                .set(Part.SANDBOX, "SANDBOX_PACE_MS", 0)
                .set(Part.ORDER_SERVICE, "waybill.reconcile.lag", "1h")
                .set(Part.ORDER_SERVICE, "waybill.sales.linger", "1s");
        SERVICES.forEach(service -> recipe.set(service, "management.opentelemetry.enabled", true)
                .set(service, "management.opentelemetry.tracing.export.otlp.endpoint", COLLECTOR.url("/v1/traces"))
                .set(service, "management.opentelemetry.tracing.export.schedule-delay", "200ms")
                .set(service, "management.tracing.sampling.probability", 1));
        return recipe;
    }
}
