package dev.waybill.servicekit.events;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.CloudEvent;
import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Keeps each order in the trace of the request that placed it. Orders share transactions and threads, so the trace
 * travels with the order as a {@code traceparent}, and never with the thread. An order that is not sampled has none.
 */
@Component
public class Traces {
    private static final String HEADER = "traceparent";
    private static final W3CTraceContextPropagator W3C = W3CTraceContextPropagator.getInstance();

    private final Tracer tracer;

    Traces(OpenTelemetry telemetry) {
        this.tracer = telemetry.getTracer("dev.waybill");
    }

    /** That of the request on this thread, if it is being recorded. */
    public static @Nullable String current() {
        return Span.current().isRecording() ? traceparentOf(Span.current()) : null;
    }

    /** Marks the moment at which a message enters the outbox. */
    @Nullable
    String sent(@Nullable String parent, String topic, String orderId) {
        return parent == null
                ? null
                : finish(childOf(parent, "send " + topic, orderId).setSpanKind(SpanKind.PRODUCER));
    }

    /** Spans a message's time in the outbox and the transport. */
    @Nullable
    String received(CloudEvent<?> event, String topic) {
        return finish(childOf(requireNonNull(event.traceparent()), "receive " + topic, event.subject())
                .setSpanKind(SpanKind.CONSUMER)
                .setStartTimestamp(event.time()));
    }

    private SpanBuilder childOf(String parent, String name, String orderId) {
        return tracer.spanBuilder(name)
                .setParent(W3C.extract(Context.root(), parent, new OnlyTraceparent()))
                .setAttribute("waybill.order.id", orderId);
    }

    private static @Nullable String finish(SpanBuilder builder) {
        Span span = builder.startSpan();
        span.end();
        return traceparentOf(span);
    }

    private static @Nullable String traceparentOf(Span span) {
        Map<String, String> headers = new HashMap<>();
        W3C.inject(Context.root().with(span), headers, (carrier, name, value) -> headers.put(name, value));
        return headers.get(HEADER);
    }

    private static final class OnlyTraceparent implements TextMapGetter<String> {
        @Override
        public Iterable<String> keys(String traceparent) {
            return List.of(HEADER);
        }

        @Override
        public @Nullable String get(@Nullable String traceparent, String name) {
            return name.equals(HEADER) ? traceparent : null;
        }
    }
}
