package dev.waybill.benchmarks.orders;

import static java.util.stream.Collectors.joining;

import dev.waybill.benchmarks.CpuTime;
import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.orders.RoundTrips.Result;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Measures warm contenders in turns, so that a slow minute of the machine is not one system's alone. */
final class Comparison {

    /** A system is not measured at a rate above this share of what it does flat out: its queue would only grow. */
    private static final double HIGHEST_LOAD = 0.9;

    private final List<Entry> entries;
    private final int clients;
    private final Duration time;

    /** Ratios are those of the first contender to each. */
    Comparison(List<Contender> contenders, int clients, Duration time) {
        this.entries = contenders.stream().map(Entry::new).toList();
        this.clients = clients;
        this.time = time;
    }

    void flatOut(int rounds) throws IOException {
        for (int round = 1; round <= rounds; round++) {
            for (Entry entry : entries) {
                System.out.printf("Round %d of %d: %s%n", round, rounds, entry.contender.name());
                entry.runFlatOut();
            }
        }
        System.out.printf("%n%s%n%s%n", throughput(), costs());
    }

    /** Takes each contender's rate in its first seconds, by name. */
    void whenCold(Map<String, Double> rates) {
        var table = new Table("System", "Round trips/s just after its start", "% of its warm rate");
        for (Entry entry : entries) {
            Double cold = rates.get(entry.contender.name());
            if (cold != null) {
                table.row(entry.contender.name(), cold, Math.round(100 * cold / entry.perSecond()));
            }
        }
        System.out.println(table);
    }

    void atRates(List<Integer> rates) throws IOException {
        var table = new Table("Orders/s", "System", "Reply p50 ms", "Reply p99 ms", "Trip p50 ms", "Trip p99 ms");
        for (int rate : rates) {
            for (Entry entry : entries) {
                if (rate <= entry.perSecond() * HIGHEST_LOAD) {
                    Result result = entry.contender.trips().atRate(clients, rate, time);
                    table.row(
                            rate,
                            entry.contender.name(),
                            result.acceptances().millisAt(50),
                            result.acceptances().millisAt(99),
                            result.trips().millisAt(50),
                            result.trips().millisAt(99));
                }
            }
        }
        System.out.println(table);
    }

    private Table throughput() {
        var table = new Table(
                "System",
                "Round trips/s",
                "Rounds",
                "Ratio",
                "Worst trip p99 ms",
                "Orders MB (live heap)",
                "Delivery MB (live heap)");
        for (Entry entry : entries) {
            table.row(
                    entry.contender.name(),
                    entry.perSecond(),
                    entry.rounds.stream()
                            .map(round -> String.format(Locale.ROOT, "%,.0f", round.perSecond()))
                            .collect(joining(" / ")),
                    String.format(Locale.ROOT, "%.2f", entries.get(0).perSecond() / entry.perSecond()),
                    entry.rounds.stream()
                            .mapToDouble(round -> round.trips().millisAt(99))
                            .max()
                            .orElseThrow(),
                    Memory.of(entry.contender.orders().pid()),
                    Memory.of(entry.contender.delivery().pid()));
        }
        return table;
    }

    private Table costs() {
        var table = new Table(Stream.concat(Stream.of("CPU microseconds a trip"), entries.get(0).cpu.keySet().stream())
                .toArray(String[]::new));
        for (Entry entry : entries) {
            Stream<Double> micros = entry.cpu.values().stream().map(used -> used.toNanos() / 1e3 / entry.trips());
            table.row(Stream.concat(Stream.of(entry.contender.name()), micros).toArray());
        }
        return table;
    }

    private final class Entry {

        final Contender contender;
        final List<Result> rounds = new ArrayList<>();
        final Map<String, Duration> cpu = new LinkedHashMap<>();

        Entry(Contender contender) {
            this.contender = contender;
        }

        void runFlatOut() throws IOException {
            var used = new CpuTime(contender.pids());
            rounds.add(contender.trips().flatOut(clients, time));
            used.sinceStart().forEach((process, more) -> cpu.merge(process, more, Duration::plus));
        }

        long trips() {
            return rounds.stream().mapToLong(round -> round.trips().count()).sum();
        }

        double perSecond() {
            return rounds.stream().mapToDouble(Result::perSecond).average().orElseThrow();
        }
    }
}
