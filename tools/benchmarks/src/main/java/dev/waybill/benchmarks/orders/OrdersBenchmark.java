package dev.waybill.benchmarks.orders;

import dev.waybill.benchmarks.Table;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.servers.ScratchHome;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Order round trips through both services: beside Spring Modulith or another build, and under strain. */
@Command(name = "orders", description = "Round trips from posting an order until the order service knows its label.")
public final class OrdersBenchmark implements Callable<Integer> {

    private static final int STEP_SECONDS = 10;

    enum Peer {
        tuned,
        defaults
    }

    @Option(names = "--peers", split = ",", description = "The settings of Spring Modulith to measure.")
    List<Peer> peers = List.of(Peer.values());

    @Option(names = "--alone", description = "Leave Spring Modulith out.")
    boolean alone;

    @Option(
            names = "--against",
            paramLabel = "DIR",
            description = "Also measure the Waybill that is built or unpacked there.")
    @Nullable
    Path against;

    @Option(names = "--embedded", description = "Use the queue table in place of RabbitMQ. Implies --alone.")
    boolean embedded;

    @Option(names = "--load", description = "Also measure three times the capacity, and ten times the stored orders.")
    boolean load;

    @Option(names = "--clients", description = "Connections that post orders.")
    int clients = 64;

    @Option(
            names = "--warm-up",
            split = ",",
            paramLabel = "SECONDS",
            description = "Load before anything is measured: for all, or for Waybill, the tuned peer and its defaults.")
    List<Integer> warmUps = List.of(240, 240, 90);

    @Option(names = "--seconds", description = "The length of each measurement.")
    int seconds = 10;

    @Option(names = "--rounds", description = "Measurements flat out.")
    int rounds = 3;

    @Option(names = "--rates", split = ",", description = "Fixed arrival rates to measure, in orders a second.")
    List<Integer> rates = List.of(100, 400);

    @Option(names = "--jvm-flag", description = "For the services, such as one that starts a profiler.")
    List<String> jvmFlags = new ArrayList<>();

    private final Map<String, Double> coldRates = new HashMap<>();

    @Override
    public Integer call() throws IOException, SQLException {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = recipe().start();
                var others = new ScratchHome()) {
            List<Contender> contenders = new ArrayList<>();
            enter(Contender.of("Waybill", waybill), warmUpOf(0), contenders);
            if (!alone && !embedded) {
                for (Peer peer : peers) {
                    enter(startPeer(peer.name(), others, waybill), warmUpOf(peer == Peer.tuned ? 1 : 2), contenders);
                }
            }
            if (against == null) {
                measure(contenders);
            } else {
                besideAnotherBuild(contenders, against);
            }
        }
        return 0;
    }

    /** It gets servers of its own, since both builds give their databases and queues the same names. */
    private void besideAnotherBuild(List<Contender> contenders, Path root) throws IOException, SQLException {
        try (Installation other = recipe().jarsOf(root).start()) {
            enter(Contender.of("Waybill in " + root, other), warmUpOf(0), contenders);
            measure(contenders);
        }
    }

    private int warmUpOf(int place) {
        return warmUps.get(Math.min(place, warmUps.size() - 1));
    }

    private void measure(List<Contender> contenders) throws IOException, SQLException {
        Duration time = Duration.ofSeconds(seconds);
        var comparison = new Comparison(contenders, clients, time);
        comparison.flatOut(rounds);
        comparison.whenCold(coldRates);
        comparison.atRates(rates);
        var strain = new Strain(contenders.get(0), clients, time);
        if (load) {
            strain.overload();
        }
        for (Contender contender : contenders) {
            contender.checkTheBooks();
        }
        if (load) {
            strain.growth();
        }
    }

    private Installation.Builder recipe() {
        String[] flags = jvmFlags.toArray(String[]::new);
        return Installation.builder()
                .transport(embedded ? Transport.QUEUE_TABLE : Transport.RABBITMQ)
                .fullSpeed()
                .jvmFlags(Part.ORDER_SERVICE, flags)
                .jvmFlags(Part.DELIVERY_SERVICE, flags);
    }

    private static Contender startPeer(String settings, ScratchHome scratch, Installation waybill) throws SQLException {
        return Contender.of(
                "Modulith, " + settings,
                scratch.own(new PeerSide(scratch.home(), waybill, settings, "orders")),
                scratch.own(new PeerSide(scratch.home(), waybill, settings, "delivery")),
                waybill);
    }

    /** Warms it up as soon as it has started, so that the first step shows it cold. */
    private void enter(Contender contender, int length, List<Contender> contenders) throws IOException {
        contenders.add(contender);
        long start = System.nanoTime();
        for (long done = 0; done < length; ) {
            Duration step = Duration.ofSeconds(Math.min(STEP_SECONDS, length - done));
            double rate = contender.trips().flatOut(clients, step).perSecond();
            coldRates.putIfAbsent(contender.name(), rate);
            done = Duration.ofNanos(System.nanoTime() - start).toSeconds();
            System.out.printf(
                    Locale.ROOT, "Warming up %s, %d of %d s: %,.0f a second%n", contender.name(), done, length, rate);
        }
    }
}
