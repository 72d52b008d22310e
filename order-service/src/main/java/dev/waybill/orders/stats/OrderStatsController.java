package dev.waybill.orders.stats;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.operations.Waiting;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.stats.ChartRange;
import dev.waybill.servicekit.stats.MinuteCounts;
import dev.waybill.servicekit.stats.Series;
import dev.waybill.servicekit.stats.Step;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/stats")
@Allow(Role.VIEWER)
@Tag(name = "Statistics")
class OrderStatsController {
    private final MinuteCounts counts;
    private final WaitingOrders waiting;

    OrderStatsController(MinuteCounts counts, WaitingOrders waiting) {
        this.counts = counts;
        this.waiting = waiting;
    }

    record Throughput(
            Instant at,
            long placed,
            long labelled,
            long shipped,
            long delivered,
            long returned,
            long cancelled,
            @Nullable Long meanTimeToLabelMs,
            @Nullable Long maxTimeToLabelMs) {

        static Throughput of(Step step) {
            return new Throughput(
                    step.at(),
                    step.count(CountOrders.PLACED),
                    step.count(OrderEvent.LABELLED.wireName()),
                    step.count(OrderEvent.SHIPPED.wireName()),
                    step.count(OrderEvent.DELIVERED.wireName()),
                    step.count(OrderEvent.RETURNED.wireName()),
                    step.count(OrderEvent.CANCELLED.wireName()),
                    step.meanMs(CountOrders.TIME_TO_LABEL),
                    step.maxMs(CountOrders.TIME_TO_LABEL));
        }
    }

    @GetMapping("/throughput")
    @Operation(summary = "Count orders over the last hour, day or week")
    Series<Throughput> getThroughput(@RequestParam(defaultValue = "hour") ChartRange range) {
        return counts.series(range, Throughput::of);
    }

    @GetMapping("/holds")
    @Operation(summary = "Count the orders that are on hold")
    Waiting getHolds() {
        return waiting.onHold();
    }

    @GetMapping("/overdue")
    @Operation(summary = "Count the orders that delivery was asked about and has not answered for")
    Waiting getOverdue() {
        return waiting.overdue();
    }
}
