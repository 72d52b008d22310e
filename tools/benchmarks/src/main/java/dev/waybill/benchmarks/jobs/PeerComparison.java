package dev.waybill.benchmarks.jobs;

import dev.waybill.benchmarks.Table;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.postgres.Databases;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds each peer's best setting, then lets the peers and Waybill take turns. */
final class PeerComparison {

    private static final String DATABASE = "graphile_worker";
    private static final String ONE_INSTANCE = "Waybill in process, 1 x 4 batches of 1,000";
    private static final String OVER_HTTP = "Waybill over HTTP, 64 x 1 job";
    private static final String JOINED = "Waybill over HTTP, 64 x 1 job, completed by the next claim";
    private static final String TWO_INSTANCES = "Waybill in process, 2 x 4 batches of 1,000";

    private final Installation waybill;
    private final JavaWorkers workers;
    private final Table trials = new Table("Setting tried", "Jobs/s");

    PeerComparison(Installation waybill, JavaWorkers workers) {
        this.waybill = waybill;
        this.workers = workers;
    }

    String measure(int jobs, int rounds) throws IOException, InterruptedException, SQLException {
        if (!Peer.canBeInstalled()) {
            return "BullMQ and graphile-worker were left out: they need node and npm on the PATH.\n";
        }
        System.out.println("Installing BullMQ and graphile-worker with npm");
        Peer.installAll();
        Endpoint postgres = waybill.endpoint(Part.POSTGRES);
        new Databases(postgres).createIfAbsent(DATABASE);
        Peer bullMq = best(Peer.bullMq(waybill.endpoint(Part.REDIS).redisUrl()), Math.max(1, jobs / 10));
        Peer graphile = best(Peer.graphileWorker(postgres.postgresUrl(DATABASE)), Math.max(1, jobs / 2));

        workers.drainOnTwoInstances(jobs);
        List<Double> alone = new ArrayList<>();
        List<Double> paired = new ArrayList<>();
        List<Double> singly = new ArrayList<>();
        List<Double> joined = new ArrayList<>();
        List<Double> bullMqs = new ArrayList<>();
        List<Double> graphiles = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            alone.add(shown(ONE_INSTANCE, workers.drain(1000, jobs).perSecond()));
            paired.add(shown(TWO_INSTANCES, workers.drainOnTwoInstances(jobs).perSecond()));
            singly.add(shown(
                    OVER_HTTP,
                    new HttpWorkers(waybill).drain(1, Math.max(1, jobs / 5)).perSecond()));
            joined.add(shown(
                    JOINED,
                    new HttpWorkers(waybill)
                            .drainInOneRequestEach(Math.max(1, jobs / 5))
                            .perSecond()));
            // Fewer jobs shorten the run, and BullMQ is no slower with them.
            bullMqs.add(shown(bullMq, bullMq.drain(Math.max(1, jobs / 5))));
            graphiles.add(shown(graphile, graphile.drain(jobs)));
        }
        var figures =
                new Table("Queue", "Jobs/s", "Slowest round", "Fastest round", "Waybill's best is x times as fast");
        List<Double> ours = median(paired) > median(alone) ? paired : alone;
        addRow(figures, ONE_INSTANCE, alone, ours);
        addRow(figures, TWO_INSTANCES, paired, ours);
        addRow(figures, OVER_HTTP, singly, ours);
        addRow(figures, JOINED, joined, ours);
        addRow(figures, bullMq.toString(), bullMqs, ours);
        addRow(figures, graphile.toString(), graphiles, ours);
        return trials + "\n" + figures;
    }

    private Peer best(List<Peer> settings, int jobs) throws IOException, InterruptedException {
        NavigableMap<Double, Peer> byRate = new TreeMap<>();
        for (Peer peer : settings) {
            double rate = shown(peer, peer.drain(jobs));
            trials.row(peer, rate);
            byRate.put(rate, peer);
        }
        return byRate.lastEntry().getValue();
    }

    private static double shown(Object queue, double rate) {
        System.out.printf(Locale.ROOT, "%s: %,.0f jobs a second%n", queue, rate);
        return rate;
    }

    private static void addRow(Table figures, String queue, List<Double> rates, List<Double> ours) {
        figures.row(queue, median(rates), Collections.min(rates), Collections.max(rates), median(ours) / median(rates));
    }

    private static double median(List<Double> rates) {
        return rates.stream().sorted().toList().get((rates.size() - 1) / 2);
    }
}
