package dev.waybill.benchmarks.sale;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.sale.Phases.Figures;
import dev.waybill.benchmarks.sale.Phases.Phase;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A sale's entries beside an endpoint that does nothing, in the same process and run. */
@Command(name = "sale", description = "Entries to a flash sale, open and sold out, with Redis and without.")
public final class SaleBenchmark implements Callable<Integer> {

    private static final int WARM_UP_UNITS = 300;
    private static final Duration GENTLE_PHASE = Duration.ofSeconds(3);
    private static final Duration BURST = Duration.ofMillis(250);

    enum Admission {
        redis,
        postgres
    }

    @Option(names = "--admission", split = ",", description = "Who admits. Each gets an installation of its own.")
    List<Admission> admissions = List.of(Admission.redis, Admission.postgres);

    @Option(names = "--clients", description = "Connections that post entries.")
    int clients = 128;

    @Option(names = "--units", description = "In each sale. The open phase lasts until they are gone.")
    int units = 10_000;

    @Option(names = "--seconds", description = "The length of the other phases.")
    int seconds = 10;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "Load before anything is measured.")
    int warmUp = 120;

    @Option(names = "--rounds", description = "Measurements of each phase. One more runs beside ordinary orders.")
    int rounds = 3;

    @Option(names = "--ordinary", description = "Ordinary orders a second in that last round.")
    int ordinary = 100;

    @Option(names = "--jvm-flag", description = "For the order service, such as one that starts a profiler.")
    List<String> jvmFlags = new ArrayList<>();

    @Override
    public Integer call() throws IOException, SQLException {
        System.out.println(Table.machine());
        var table = new Table(
                "Admission",
                "Phase",
                "Entries/s",
                "% of bare",
                "Reply p99 ms",
                "Transactions per 1,000",
                "Ordinary orders' p99 ms");
        for (Admission admission : admissions) {
            System.out.println("Starting a throw-away installation where " + admission + " admits");
            try (var bare = new BareEndpoint();
                    Installation waybill = start(admission, bare);
                    var phases = new Phases(waybill, clients)) {
                warmUp(phases);
                measure(phases, admission, table);
            }
        }
        System.out.printf(
                "%nMedians of %d rounds, each of which ended with one labelled order for each unit:%n%n%s",
                rounds, table);
        return 0;
    }

    private Installation start(Admission admission, BareEndpoint bare) {
        var builder = bare.addTo(Installation.builder())
                .fullSpeed()
                .jvmFlags(Part.ORDER_SERVICE, jvmFlags.toArray(String[]::new));
        return (admission == Admission.redis ? builder.with(Part.REDIS) : builder).start();
    }

    private void warmUp(Phases phases) throws IOException, SQLException {
        System.out.println("Warming up for " + warmUp + " s");
        for (Instant end = Instant.now().plusSeconds(warmUp); Instant.now().isBefore(end); ) {
            phases.busyRound(WARM_UP_UNITS, BURST, ordinary);
            phases.gentleRound(WARM_UP_UNITS, GENTLE_PHASE);
        }
        phases.awaitLabels();
    }

    private void measure(Phases phases, Admission admission, Table table) throws IOException, SQLException {
        Duration time = Duration.ofSeconds(seconds);
        List<Map<Phase, Figures>> alone = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            alone.add(report("Round " + round, phases.quietRound(units, time)));
        }
        Map<Phase, Double> ordinaryP99 = phases.busyRound(units, time, ordinary);
        for (Phase phase : Phase.values()) {
            table.row(
                    admission,
                    phase,
                    median(alone, round -> of(round, phase).perSecond()),
                    median(
                            alone,
                            round -> 100
                                    * of(round, phase).perSecond()
                                    / of(round, Phase.BARE).perSecond()),
                    median(alone, round -> of(round, phase).p99()),
                    median(alone, round -> of(round, phase).transactionsPerThousand()),
                    requireNonNull(ordinaryP99.get(phase)));
        }
    }

    private static Map<Phase, Figures> report(String what, Map<Phase, Figures> round) {
        System.out.println(round.entrySet().stream()
                .map(phase -> String.format(
                        Locale.ROOT,
                        "%s %,.0f",
                        phase.getKey(),
                        phase.getValue().perSecond()))
                .collect(joining(", ", what + ", entries a second: ", "")));
        return round;
    }

    private static Figures of(Map<Phase, Figures> round, Phase phase) {
        return requireNonNull(round.get(phase));
    }

    private static <T> double median(List<T> rounds, ToDoubleFunction<T> figure) {
        double[] sorted = rounds.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
