package dev.waybill.launcher;

import dev.waybill.servers.ServerFailure;
import java.util.function.Consumer;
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
                "Runs Waybill and its servers. State is kept in $WAYBILL_HOME, by default .waybill or .waybill-demo.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {ImportCommand.class, NewSecretCommands.NewKey.class, NewSecretCommands.NewUser.class})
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

    @Command(description = "Show the parts.")
    void status() {
        forEachInstallation(parts -> {
            System.out.printf(
                    "%s (transport %s)%n", parts.home().root(), parts.plan().transport());
            parts.all().forEach(instance -> System.out.println(statusLine(instance, parts.plan())));
        });
    }

    @Command(description = "Stop all parts. The data is kept.")
    void down() {
        forEachInstallation(parts -> System.out.println(Homes.exclusively(parts.home(), () -> {
            var said = parts.running().isEmpty() ? "Nothing was running in " : "Stopped Waybill in ";
            parts.stop(parts.all());
            return said + parts.home().root();
        })));
    }

    @Command(description = "Stop one part.")
    void stop(@Parameters(paramLabel = "PART", description = PARTS) Part part) {
        var parts = Homes.theOne();
        System.out.println(Homes.exclusively(parts.home(), () -> {
            parts.first(part).stop();
            return part + " is stopped";
        }));
    }

    @Command(description = "Start one part that was stopped or killed, and wait until it is ready.")
    void start(@Parameters(paramLabel = "PART", description = PARTS) Part part) {
        var parts = Homes.theOne();
        System.out.println(Homes.exclusively(parts.home(), () -> {
            if (part.hasDatabase() && !parts.first(Part.POSTGRES).isRunning()) {
                throw new ServerFailure("%s needs its database. Run `%s start postgres` first."
                        .formatted(part, Distribution.command()));
            }
            var instance = parts.first(part);
            instance.thaw();
            instance.start();
            return part + " is ready";
        }));
    }

    private static void forEachInstallation(Consumer<Parts> action) {
        var existing = Homes.existing();
        if (existing.isEmpty()) {
            System.out.println(Homes.noneFound());
        }
        existing.forEach(action);
    }

    private static String statusLine(Instance instance, Plan plan) {
        var part = instance.part();
        var address = part.isServer() ? plan.endpoint(part) : part == Part.TRAFFIC ? "" : plan.url(part);
        return instance.process()
                .map(process -> "  %-17s %-10s pid %-8d %s"
                        .formatted(part, instance.answers() ? "running" : "not ready", process.pid(), address))
                .orElse("  %-17s stopped".formatted(part))
                .stripTrailing();
    }

    private static Part part(String name) {
        return Stream.of(Part.values())
                .filter(part -> part.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("'%s' is not one of %s".formatted(name, PARTS)));
    }
}
