package dev.waybill.launcher.command;

import dev.waybill.launcher.Distribution;
import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Parts;
import dev.waybill.launcher.command.Status.Verdict;
import dev.waybill.launcher.supervisor.Notes;
import dev.waybill.launcher.supervisor.Supervisor;
import dev.waybill.servers.ServerFailure;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code waybill} command. The script itself handles {@code test}, {@code bench} and {@code drill}. */
@Command(
        name = "waybill",
        description =
                "Runs Waybill and its servers. State is kept in $WAYBILL_HOME, by default ~/.local/share/waybill, or .waybill-demo for the demo.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ImportCommand.class,
            BackupCommands.Backup.class,
            BackupCommands.Restore.class,
            MarkRestoredCommand.class,
            ResetPasswordCommand.class,
            NewSecretCommands.NewKey.class,
            NewSecretCommands.NewUser.class
        })
public final class WaybillCommand {

    private static final String PARTS =
            "postgres, rabbitmq, redis, order-service, delivery-service, dashboard, sandbox or traffic";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    static final class StartOptions {

        @Option(
                names = {"-d", "--detach"},
                description = "Return when it is ready, and leave it running.")
        boolean detach;

        @Option(names = "--embedded", description = "Use PostgreSQL alone, with no RabbitMQ and no Redis.")
        boolean embedded;

        @Option(
                names = "--switch-transport",
                description = "Move an installation to the queue table (with --embedded) or to RabbitMQ (without).")
        boolean switchTransport;

        void start(boolean demo, boolean traffic) {
            new Startup(new Wish(demo, traffic, embedded, switchTransport)).run(detach);
        }
    }

    private WaybillCommand() {}

    public static void main(String[] arguments) {
        var command = new CommandLine(new WaybillCommand())
                .setExpandAtFiles(false)
                .registerConverter(Part.class, WaybillCommand::part)
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    if (!(failure instanceof ServerFailure)) {
                        throw failure;
                    }
                    System.err.println("waybill: " + failure.getMessage());
                    return 1;
                });
        command.getCommandSpec().usageMessage().autoWidth(true).footer("""

                In a checkout:
                  test [--long] [--data DIR]  Run the lint and the tests.
                  bench [NAME]                Run the benchmarks.
                  drill                       Inject faults into a throw-away installation.""");
        System.exit(command.execute(arguments.length == 0 ? new String[] {"--help"} : arguments));
    }

    @Command(description = "Start everything with a stand-in carrier, sample products and a trickle of orders.")
    void demo(
            @Mixin StartOptions options,
            @Option(names = "--no-traffic", description = "Leave out the trickle of orders.") boolean noTraffic) {
        options.start(/* demo= */ true, /* traffic= */ !noTraffic);
    }

    @Command(description = "Start an installation for real use.")
    void up(@Mixin StartOptions options) {
        options.start(/* demo= */ false, /* traffic= */ false);
    }

    @Command(description = "Show the parts. Exits with 0 only when every part is ready.")
    int status() {
        var verdicts =
                existing().stream().map(parts -> new Status(parts).print()).toList();
        // A demo that was put down does not count against the installation beside it.
        return verdicts.contains(Verdict.READY) && !verdicts.contains(Verdict.NOT_READY) ? 0 : 1;
    }

    @Command(description = "Stop all parts. The data is kept.")
    void down() {
        existing()
                .forEach(parts -> System.out.println(Homes.exclusively(parts.home(), () -> {
                    new Supervisor(parts.home()).stop();
                    var said = parts.running().isEmpty() ? "Nothing was running in " : "Stopped Waybill in ";
                    parts.stop(parts.all());
                    return said + parts.home().root();
                })));
    }

    @Command(description = "Stop one part. It stays stopped.")
    void stop(@Parameters(paramLabel = "PART", description = PARTS) Part part) {
        var parts = Homes.theOne();
        System.out.println(Homes.exclusively(parts.home(), () -> {
            var instance = parts.first(part);
            new Notes(parts.home(), part).leaveStopped();
            instance.stop();
            return part + " is stopped";
        }));
    }

    @Command(description = "Start one part unless it runs, and wait until it is ready.")
    void start(@Parameters(paramLabel = "PART", description = PARTS) Part part) {
        var parts = Homes.theOne();
        System.out.println(Homes.exclusively(parts.home(), () -> {
            var instance = parts.first(part);
            if (part.hasDatabase()) {
                awaitDatabase(parts, part);
            }
            instance.thaw();
            // First, or the supervisor would take it for a part that has died.
            instance.daemon().launchIf(() -> true);
            new Notes(parts.home(), part).keepUp();
            instance.start();
            return part + " is ready";
        }));
    }

    @Command(description = "Print a systemd unit for this home.")
    void service() {
        var known = Homes.existing().isEmpty() ? Optional.<Parts>empty() : Optional.of(Homes.theOne());
        var unit = new SystemdUnit(
                Distribution.root().resolve("waybill"),
                known.map(parts -> Wish.commandOf(parts.plan())).orElse("up"),
                known.map(Parts::home).orElseGet(() -> Homes.toStart(/* demo= */ false)),
                System.getProperty("user.name"),
                System.getenv());
        System.out.print(unit.text());
    }

    private static void awaitDatabase(Parts parts, Part service) {
        var postgres = parts.first(Part.POSTGRES);
        boolean keptUp =
                new Supervisor(parts.home()).isRunning() && !new Notes(parts.home(), Part.POSTGRES).isLeftStopped();
        if (!postgres.isRunning() && !keptUp) {
            throw new ServerFailure(
                    "%s needs its database. Run `%s start postgres` first.".formatted(service, Distribution.command()));
        }
        postgres.daemon().start();
    }

    private static List<Parts> existing() {
        var existing = Homes.existing();
        if (existing.isEmpty()) {
            System.out.println(Homes.noneFound());
        }
        return existing;
    }

    private static Part part(String name) {
        return Stream.of(Part.values())
                .filter(part -> part.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("'%s' is not one of %s".formatted(name, PARTS)));
    }
}
