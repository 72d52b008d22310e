package dev.waybill.system.operations;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.system.Site;
import dev.waybill.system.operations.Collector.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class TracingTest {

    private final Site site = Operated.site();
    private final String trace = UUID.randomUUID().toString().replace("-", "");

    @Test
    void the_shops_trace_follows_its_order_to_delivery_through_the_jobs_and_back() {
        var hook = Map.of("url", Operated.COLLECTOR.url("/hook"), "events", List.of("order.labelled"));
        site.orders().post("/webhooks", hook).expect(201);

        String id = site.orders()
                .withHeader("traceparent", "00-" + trace + "-00f067aa0ba902b7-01")
                .post("/orders", site.newRange().draft())
                .expect(201)
                .text("/id");

        String request = "http post /api/v1/orders";
        String atDelivery = request + " > send order.accepted > receive order.accepted";
        Site.eventually()
                .untilAsserted(() -> assertThat(pathsOf(Operated.COLLECTOR.spansOf(trace)))
                        .contains(
                                atDelivery + " > run waybill.labels",
                                atDelivery + " > send shipment.updated > receive shipment.updated",
                                request + " > send order.labelled",
                                request + " > run waybill.webhooks"));
        assertThat(Operated.COLLECTOR.everythingAsText())
                .contains("order-service", "delivery-service", "waybill.order.id", id);
    }

    @Test
    void a_span_names_the_route_and_not_the_phone_number_in_its_path() {
        site.orders()
                .withHeader("traceparent", "00-" + trace + "-00f067aa0ba902b7-01")
                .delete("/sms/opt-outs/+12025550177")
                .expect(204);

        Site.eventually()
                .untilAsserted(() -> assertThat(pathsOf(Operated.COLLECTOR.spansOf(trace)))
                        .containsExactly("http delete /api/v1/sms/opt-outs/{number}"));
        assertThat(Operated.COLLECTOR.everythingAsText().contains("2025550177")).isFalse();
    }

    /** Each span's name, after those of its ancestors. */
    private static List<String> pathsOf(List<Span> spans) {
        Map<String, Span> byId = spans.stream().collect(toMap(Span::id, span -> span, (first, again) -> first));
        return byId.values().stream()
                .map(span -> {
                    List<String> names = new ArrayList<>();
                    for (Span at = span; at != null; at = byId.get(at.parentId())) {
                        names.add(0, at.name());
                    }
                    return String.join(" > ", names);
                })
                .toList();
    }
}
