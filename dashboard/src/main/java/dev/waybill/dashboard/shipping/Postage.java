package dev.waybill.dashboard.shipping;

import static java.util.stream.Collectors.groupingBy;

import dev.waybill.contracts.shipping.Spend;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** What was spent in one currency. Amounts in different currencies are never added up. */
record Postage(String currency, List<LocalDate> dates, List<Spend.Day> days) {

    /** The chart has this many colours. Further methods share the last. */
    private static final int SERIES = 5;

    record Share(String method, long labels, BigDecimal cost) {

        public BigDecimal mean() {
            return labels == 0 ? cost : cost.divide(BigDecimal.valueOf(labels), 2, RoundingMode.HALF_UP);
        }
    }

    record Series(String name, String tone, List<BigDecimal> values) {}

    static List<Postage> byCurrency(Spend spend) {
        List<LocalDate> dates = spend.from().datesUntil(spend.to().plusDays(1)).toList();
        return spend.days().stream()
                .collect(groupingBy(day -> day.cost().currency(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(currency -> new Postage(currency.getKey(), dates, currency.getValue()))
                .toList();
    }

    public Share total() {
        return share("All", days);
    }

    /** The dearest first. */
    public List<Share> byMethod() {
        return days.stream().collect(groupingBy(Postage::methodOf)).entrySet().stream()
                .map(method -> share(method.getKey(), method.getValue()))
                .sorted(Comparator.comparing(Share::cost).reversed().thenComparing(Share::method))
                .toList();
    }

    /** What {@code charts.js} draws. */
    public String chart(String zone) {
        List<Long> times = dates.stream()
                .map(date -> date.atStartOfDay(ZoneId.of(zone)).toEpochSecond())
                .toList();
        return JsonMapper.shared().writeValueAsString(Map.of("stacked", true, "times", times, "lines", series()));
    }

    List<Series> series() {
        List<String> methods = byMethod().stream().map(Share::method).toList();
        List<Series> series = new ArrayList<>();
        for (int place = 0; place < Math.min(SERIES, methods.size()); place++) {
            List<String> these = methods.subList(place, place == SERIES - 1 ? methods.size() : place + 1);
            series.add(new Series(these.size() == 1 ? these.get(0) : "Others", "series-" + (place + 1), daily(these)));
        }
        return series;
    }

    private List<BigDecimal> daily(List<String> methods) {
        Map<LocalDate, BigDecimal> costs = days.stream()
                .filter(day -> methods.contains(methodOf(day)))
                .collect(Collectors.toMap(Spend.Day::day, day -> day.cost().decimal(), BigDecimal::add));
        return dates.stream()
                .map(date -> costs.getOrDefault(date, BigDecimal.ZERO))
                .toList();
    }

    private static Share share(String method, List<Spend.Day> days) {
        return new Share(
                method,
                days.stream().mapToLong(Spend.Day::labels).sum(),
                days.stream().map(day -> day.cost().decimal()).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    private static String methodOf(Spend.Day day) {
        return Objects.requireNonNullElse(day.method(), "No method");
    }
}
