package dev.waybill.drill;

import static java.util.Objects.requireNonNull;

import dev.waybill.drill.check.Catalogue;
import dev.waybill.drill.check.Checker;
import dev.waybill.drill.check.Findings;
import dev.waybill.drill.check.History;
import dev.waybill.drill.check.Violation;
import dev.waybill.drill.stage.Broker;
import dev.waybill.drill.stage.Evidence;
import dev.waybill.drill.stage.Fault;
import dev.waybill.drill.stage.FaultRun;
import dev.waybill.drill.stage.Stage;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs a shop's traffic through faults, heals everything, and checks what the clients were told against what is there. */
@Command(
        name = "waybill drill",
        showDefaultValues = true,
        description = "Breaks a throw-away installation under traffic, and checks that nothing was lost or doubled.")
public final class DrillCommand implements Callable<Integer> {
    private static final int MOST_FAULTS = 10_000;
    private static final int VIOLATIONS_SHOWN = 50;

    @Option(names = "--faults", description = "How many faults to inject.")
    int faults = 20;

    @Option(names = "--seed", description = "Chooses the faults and the orders. Their timing is not repeatable.")
    long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(names = "--transport", description = "rabbitmq, queue-table, or cluster for three RabbitMQ nodes.")
    String transport = "rabbitmq";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Spec
    @Nullable
    CommandSpec spec;

    private final PrintStream out = System.out;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new DrillCommand()).execute(arguments));
    }

    @Override
    public Integer call() throws InterruptedException {
        Broker broker = Broker.named(transport)
                .orElseThrow(() -> wrong("--transport must be rabbitmq, queue-table or cluster."));
        if (faults < 0 || faults > MOST_FAULTS) {
            throw wrong("--faults must be from 0 to " + MOST_FAULTS + ".");
        }
        String again = "./waybill drill --faults %d --seed %d --transport %s".formatted(faults, seed, transport);
        out.println(again + "\nStarting two instances of each service, their servers and the sandbox.");
        try (var stage = new Stage(broker)) {
            List<Violation> violations = run(stage);
            if (violations.isEmpty()) {
                out.println(
                        "Passed: no unit lost or doubled, one live label a parcel, stock balanced, everything at rest.");
                return 0;
            }
            violations.stream().limit(VIOLATIONS_SHOWN).forEach(out::println);
            out.printf(
                    "FAILED with %d violations. The logs and the tables are in %s. To try again: %s%n",
                    violations.size(),
                    Evidence.keep(stage.installation(), Path.of(System.getProperty("java.io.tmpdir"))),
                    again);
            return 1;
        }
    }

    /**
     * A restore of the order database rightly loses orders and changes, which would excuse any other loss. So those come
     * after everything else has been checked in full, each with the fault that was dealt next.
     */
    private List<Violation> run(Stage stage) throws InterruptedException {
        var history = new History();
        var catalogue = Catalogue.create(stage.orders(0), stage.delivery(0), faults);
        List<Storefront> stores = Storefront.openBoth(stage);
        if (stage.disk().isEmpty()) {
            out.println("The disk will not be filled, since this user may not mount a tmpfs.");
        }
        List<Fault.Planned> early = new ArrayList<>();
        List<Fault.Planned> late = new ArrayList<>();
        boolean follows = false;
        for (Fault.Planned planned : new Faults(stage, history).choose(faults, seed)) {
            (follows || planned.fault().forgetsOrders() ? late : early).add(planned);
            follows = planned.fault().forgetsOrders();
        }
        List<Violation> violations = play(new Act(stage, catalogue, stores, history, false), early);
        if (!violations.isEmpty() || late.isEmpty()) {
            return violations;
        }
        out.println("No violation so far. Now the order database is restored too.");
        return play(new Act(stage, catalogue, stores, history, true), late);
    }

    private List<Violation> play(Act act, List<Fault.Planned> plan) throws InterruptedException {
        History history = act.history();
        try (var packer = new Packer(act.stage(), history, seed)) {
            var shoppers = new Shoppers(act, seed);
            try {
                new FaultRun(plan, line -> out.println(line + "; " + history)).run();
            } finally {
                shoppers.leave();
            }
            shoppers.awaitGone();
            out.println("Everything is healed. Waiting for the last parcels; " + history + ".");
            Findings findings = new Inspector(act).inspectAtRest();
            out.println(findings.summary());
            return new Checker(history, findings).violations();
        }
    }

    private ParameterException wrong(String message) {
        return new ParameterException(requireNonNull(spec).commandLine(), message);
    }
}
