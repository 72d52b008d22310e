package dev.waybill.benchmarks;

import dev.waybill.benchmarks.dashboard.DashboardBenchmark;
import dev.waybill.benchmarks.dashboard.PackingBenchmark;
import dev.waybill.benchmarks.imports.ImportBenchmark;
import dev.waybill.benchmarks.jobs.JobsBenchmark;
import dev.waybill.benchmarks.labels.LabelsBenchmark;
import dev.waybill.benchmarks.migration.MigrationBenchmark;
import dev.waybill.benchmarks.orders.LifeBenchmark;
import dev.waybill.benchmarks.orders.OrdersBenchmark;
import dev.waybill.benchmarks.sale.SaleBenchmark;
import dev.waybill.benchmarks.stores.StoresBenchmark;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What {@code ./waybill bench} hands over to. */
@Command(name = "waybill", subcommands = Main.Bench.class, scope = ScopeType.INHERIT, showDefaultValues = true)
public final class Main {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Command(
            name = "bench",
            description = "Measures a throw-away installation. Without a command, it measures orders.",
            subcommands = {
                OrdersBenchmark.class,
                LifeBenchmark.class,
                LabelsBenchmark.class,
                JobsBenchmark.class,
                SaleBenchmark.class,
                ImportBenchmark.class,
                StoresBenchmark.class,
                DashboardBenchmark.class,
                PackingBenchmark.class,
                MigrationBenchmark.class,
            })
    static final class Bench implements Callable<Integer> {

        @Override
        public Integer call() {
            return new CommandLine(new OrdersBenchmark()).execute();
        }
    }

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }
}
