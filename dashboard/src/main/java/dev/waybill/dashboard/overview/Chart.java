package dev.waybill.dashboard.overview;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.dashboard.overview.Throughput.Step;
import dev.waybill.dashboard.page.Show;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * What the script draws.
 *
 * @param times in seconds since 1970
 * @param summary the same in words, for a reader who cannot see it
 */
record Chart(String id, String title, String summary, String unit, List<Long> times, List<Line> lines) {

    record Line(String name, String tone, List<? extends @Nullable Long> values) {}

    static Chart throughput(Throughput orders) {
        String summary = Show.number(orders.total(Step::placed)) + " placed, "
                + Show.number(orders.total(Step::delivered)) + " delivered";
        return new Chart(
                "throughput",
                "Orders " + per(orders),
                summary,
                "count",
                times(orders),
                List.of(
                        line("Placed", "busy", orders, Step::placed),
                        line("Labelled", "soft", orders, Step::labelled),
                        line("Delivered", "good", orders, Step::delivered)));
    }

    /** For when the order service is down. */
    static Chart throughputAtDelivery(Throughput delivery) {
        return new Chart(
                "shipments",
                "Shipments " + per(delivery),
                Show.number(delivery.total(Step::received)) + " received",
                "count",
                times(delivery),
                List.of(
                        line("Received", "busy", delivery, Step::received),
                        line("Labelled", "soft", delivery, Step::labelled),
                        line("Delivered", "good", delivery, Step::delivered)));
    }

    static Chart timeToLabel(Throughput series) {
        long labelled = series.total(step -> step.meanTimeToLabelMs() == null ? 0 : step.labelled());
        long totalMs = series.total(step -> requireNonNullElse(step.meanTimeToLabelMs(), 0L) * step.labelled());
        String summary = labelled == 0 ? "No labels in this time" : Show.span(totalMs / labelled) + " on average";
        return new Chart(
                "time-to-label",
                "Time to label",
                summary,
                "ms",
                times(series),
                List.of(
                        new Line(
                                "Mean",
                                "busy",
                                series.items().stream()
                                        .map(Step::meanTimeToLabelMs)
                                        .toList()),
                        new Line(
                                "Slowest",
                                "soft",
                                series.items().stream()
                                        .map(Step::maxTimeToLabelMs)
                                        .toList())));
    }

    public String json() {
        return JsonMapper.shared().writeValueAsString(Map.of("unit", unit, "times", times, "lines", lines));
    }

    private static String per(Throughput series) {
        return series.stepSeconds() == 60 ? "a minute" : "every " + Show.span(series.stepSeconds() * 1000L);
    }

    private static List<Long> times(Throughput series) {
        return series.items().stream().map(step -> step.at().getEpochSecond()).toList();
    }

    private static Line line(String name, String tone, Throughput series, Function<Step, Long> value) {
        return new Line(name, tone, series.items().stream().map(value).toList());
    }
}
