package dev.waybill.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.waybill.servers.Home;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the installations that the command works on. */
final class Homes {

    private Homes() {}

    /** The home for {@code up} or {@code demo}, which may be new. */
    static Home toStart(boolean demo) {
        var named = requireNonNullElse(System.getenv("WAYBILL_HOME"), "");
        return new Home(
                named.isEmpty() ? Distribution.root().resolve(demo ? ".waybill-demo" : ".waybill") : Path.of(named));
    }

    /** The one that {@code WAYBILL_HOME} names, or else the default ones, as far as they exist. */
    static List<Parts> existing() {
        return candidates()
                .flatMap(home -> Plan.read(home).map(plan -> open(home, plan)).stream())
                .toList();
    }

    static String noneFound() {
        return "There is no installation in %s. Make one with `%s demo` or `%2$s up`."
                .formatted(
                        candidates().map(it -> it.root().toString()).collect(joining(" or ")), Distribution.command());
    }

    /** The only one, or else the only one that runs. */
    static Parts theOne() {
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

    /** The demo is set for a quick start, and a real installation's services for throughput. */
    static Parts open(Home home, Plan plan) {
        boolean demo = plan.has(Part.SANDBOX);
        return new Parts(
                home,
                plan,
                plan::endpoint,
                part -> new Tuning(new Settings(), jvmFlags(home, part), part.hasDatabase() && !demo, demo));
    }

    /** Runs while no other command starts or stops anything in the home. */
    static <T> T exclusively(Home home, Supplier<T> work) {
        var file = home.run("lock");
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            try (var lock = FileChannel.open(file, CREATE, WRITE)) {
                if (lock.tryLock() == null) {
                    System.out.println("Waiting for another waybill command that is already at work in " + home.root());
                    lock.lock();
                }
                return work.get();
            }
        } catch (IOException e) {
            throw new ServerFailure("Cannot use " + home.root() + " as WAYBILL_HOME", e);
        }
    }

    private static Stream<Home> candidates() {
        return Stream.of(toStart(false), toStart(true)).distinct();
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
