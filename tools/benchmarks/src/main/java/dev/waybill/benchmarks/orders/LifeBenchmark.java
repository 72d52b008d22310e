package dev.waybill.benchmarks.orders;

import dev.waybill.benchmarks.Table;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What an order costs from its placing until the shop has heard of its delivery. */
@Command(name = "life", description = "Processor time and stored bytes for an order's whole life, with one webhook.")
public final class LifeBenchmark implements Callable<Integer> {

    @Option(names = "--against", paramLabel = "DIR", description = "Also measure the Waybill that is built there.")
    @Nullable
    Path against;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "Load before anything is measured.")
    int warmUp = 120;

    @Option(names = "--seconds", description = "How long each round places orders.")
    int seconds = 4;

    @Option(names = "--rounds", description = "Measurements of each build.")
    int rounds = 3;

    @Override
    public Integer call() throws IOException, SQLException, InterruptedException {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        List<Lives> builds = new ArrayList<>();
        try {
            builds.add(new Lives("Waybill", recipe().start()));
            if (against != null) {
                builds.add(new Lives(
                        "Waybill in " + against, recipe().jarsOf(against).start()));
            }
            measure(builds, Duration.ofSeconds(seconds));
        } finally {
            builds.forEach(Lives::close);
        }
        return 0;
    }

    private void measure(List<Lives> builds, Duration placing) throws IOException, SQLException, InterruptedException {
        for (Lives build : builds) {
            System.out.println("Warming up " + build.name() + " for " + warmUp + " s");
            for (Instant end = Instant.now().plusSeconds(warmUp); Instant.now().isBefore(end); ) {
                build.live(placing);
            }
        }
        for (int round = 1; round <= rounds; round++) {
            for (Lives build : builds) {
                System.out.printf("Round %d of %d: %s%n", round, rounds, build.name());
                build.measure(placing);
            }
        }
        List<String> heads = new ArrayList<>(List.of("Build", "Bytes an order", "CPU microseconds an order"));
        heads.addAll(builds.get(0).microsAnOrder().keySet());
        var table = new Table(heads.toArray(String[]::new));
        for (Lives build : builds) {
            var micros = build.microsAnOrder().values();
            List<Object> row = new ArrayList<>(List.of(
                    build.name(),
                    build.bytesAnOrder(),
                    micros.stream().mapToDouble(Double::doubleValue).sum()));
            row.addAll(micros);
            table.row(row.toArray());
        }
        System.out.printf("%n%s%n", table);
    }

    private static Installation.Builder recipe() {
        return Installation.builder()
                .fullSpeed()
                .set(Part.ORDER_SERVICE, "waybill.webhooks.allowed-networks", "127.0.0.1");
    }
}
