package dev.waybill.delivery.overview;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.operations.Waiting;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.stats.ChartRange;
import dev.waybill.servicekit.stats.Series;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Allow(Role.VIEWER)
@Tag(name = "Statistics")
class OverviewController {

    private final CountShipments counts;
    private final Backlogs backlogs;

    OverviewController(CountShipments counts, Backlogs backlogs) {
        this.counts = counts;
        this.backlogs = backlogs;
    }

    @GetMapping("/attention")
    @Operation(summary = "Count the shipments that need a person, by cause")
    Page<Backlogs.AttentionGroup> listAttention() {
        return new Page<>(backlogs.attention(), null);
    }

    @GetMapping("/stats/throughput")
    @Operation(summary = "Count shipments over the last hour, day or week")
    Series<CountShipments.Throughput> getThroughput(@RequestParam(defaultValue = "hour") ChartRange range) {
        return counts.over(range);
    }

    @GetMapping("/stats/stages")
    @Operation(summary = "Count the shipments that wait at each stage")
    Page<Waiting.Stage> listStages() {
        return new Page<>(backlogs.stages(), null);
    }
}
