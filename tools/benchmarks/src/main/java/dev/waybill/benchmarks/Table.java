package dev.waybill.benchmarks;

import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Figures, printed as a Markdown table that can be pasted into the docs. */
public final class Table {

    private final List<List<String>> rows = new ArrayList<>();

    public Table(String... headings) {
        rows.add(List.of(headings));
    }

    /** Numbers are rounded to whole ones, or to one decimal below 100. */
    public Table row(Object... cells) {
        rows.add(Stream.of(cells).map(Table::format).toList());
        return this;
    }

    /** The line that says where figures were measured. */
    public static String machine() {
        var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        return "%d cores, %d GB, %s %s, Java %s; load, services and servers all on this machine"
                .formatted(
                        system.getAvailableProcessors(),
                        system.getTotalMemorySize() >> 30,
                        system.getName(),
                        system.getArch(),
                        System.getProperty("java.version"));
    }

    @Override
    public String toString() {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        List<List<String>> lines = new ArrayList<>(rows);
        lines.add(1, IntStream.of(widths).mapToObj("-"::repeat).toList());
        return lines.stream().map(cells -> line(cells, widths)).collect(joining());
    }

    private static String line(List<String> cells, int[] widths) {
        return IntStream.range(0, widths.length)
                .mapToObj(column -> cells.get(column)
                        + " ".repeat(widths[column] - cells.get(column).length()))
                .collect(joining(" | ", "| ", " |\n"));
    }

    private static String format(Object cell) {
        if (cell instanceof Number number) {
            boolean decimal = cell instanceof Double && number.doubleValue() < 100;
            return String.format(Locale.ROOT, decimal ? "%,.1f" : "%,.0f", number.doubleValue());
        }
        return cell.toString();
    }
}
