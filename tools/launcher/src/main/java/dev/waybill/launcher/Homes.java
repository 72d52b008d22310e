package dev.waybill.launcher;

import static java.util.stream.Collectors.joining;

import dev.waybill.servers.Home;
import dev.waybill.servers.LockFile;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.UserFolders;
import dev.waybill.servers.postgres.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the installations that the command works on. */
public final class Homes {

    /** The owner's settings, within a home. */
    public static final String OWN_SETTINGS = "config/waybill.yml";

    private Homes() {}

    /** The home of the shop or of the demo, which may not exist. The demo's is thrown away with the distribution. */
    public static Home of(boolean demo) {
        return named().orElseGet(() -> demo
                ? new Home(Distribution.root().resolve(".waybill-demo"))
                : defaultHome().find());
    }

    /** The same, made ready for {@code up} or {@code demo}. */
    public static Home toStart(boolean demo) {
        return demo || named().isPresent() ? of(demo) : defaultHome().prepare();
    }

    /** The one that {@code WAYBILL_HOME} names, or else the default ones, as far as they exist. */
    public static List<Parts> existing() {
        return candidates()
                .flatMap(home -> Plan.read(home).map(plan -> open(home, plan)).stream())
                .toList();
    }

    public static String noneFound() {
        return "There is no installation in %s. Make one with `%s demo` or `%2$s up`."
                .formatted(
                        candidates().map(it -> it.root().toString()).collect(joining(" or ")), Distribution.command());
    }

    /** The only one, or else the only one that runs. */
    public static Parts theOne() {
        var existing = existing();
        if (existing.isEmpty()) {
            throw new ServerFailure(noneFound());
        }
        var meant = existing.size() == 1
                ? existing
                : existing.stream().filter(it -> !it.running().isEmpty()).toList();
        if (meant.size() != 1) {
            throw new ServerFailure("There are two installations. Set WAYBILL_HOME to %s or %s."
                    .formatted(
                            existing.get(0).home().root(),
                            existing.get(1).home().root()));
        }
        return meant.get(0);
    }

    public static Parts open(Home home, Plan plan) {
        return open(home, plan, Build.LATEST);
    }

    /** The demo is set for a quick start, and a real installation's services for throughput. */
    public static Parts open(Home home, Plan plan, Build build) {
        boolean demo = plan.has(Part.SANDBOX);
        return new Parts(
                home,
                plan,
                plan::endpoint,
                part -> new Tuning(new Settings(), jvmFlags(home, part), part.hasDatabase() && !demo, demo),
                build);
    }

    /** Runs while no other command starts or stops anything in the home. */
    public static <T> T exclusively(Home home, Supplier<T> work) {
        return new LockFile(home.run("lock"))
                .holding(
                        work,
                        () -> System.out.println(
                                "Waiting for another waybill command that is already at work in " + home.root()));
    }

    /** Starts it for the work if need be. The lock is not taken while it runs anyway, so no other command waits. */
    public static void whilePostgresRuns(Home home, Postgres postgres, Runnable work) {
        if (postgres.answers()) {
            work.run();
            return;
        }
        exclusively(home, () -> {
            boolean wasDown = !postgres.isRunning();
            try {
                postgres.start();
                work.run();
                return true;
            } finally {
                if (wasDown) {
                    postgres.stop();
                }
            }
        });
    }

    /** Those that the command may mean, whether they exist or not. */
    public static Stream<Home> candidates() {
        return defaultHome().isMeantBeside(of(true))
                ? Stream.of(of(false), of(true)).distinct()
                : Stream.of(of(true));
    }

    private static Optional<Home> named() {
        return Optional.ofNullable(System.getenv("WAYBILL_HOME"))
                .filter(name -> !name.isEmpty())
                .map(name -> new Home(Path.of(name)));
    }

    private static DefaultHome defaultHome() {
        return new DefaultHome(Distribution.root(), UserFolders.data().resolve("waybill"));
    }

    private static List<String> jvmFlags(Home home, Part part) {
        var file = home.root().resolve("config").resolve(part + ".options");
        try {
            return Files.notExists(file)
                    ? List.of()
                    : Files.readAllLines(file).stream()
                            .map(String::strip)
                            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                            .toList();
        } catch (IOException e) {
            throw new ServerFailure("Cannot read " + file, e);
        }
    }
}
