package dev.waybill.benchmarks.jobs;

import dev.waybill.benchmarks.CpuTime;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How fast a full queue was emptied.
 *
 * @param cpuMicros for each job, by process
 */
record Drain(double perSecond, Map<String, Double> cpuMicros) {

    interface Work {
        void run() throws IOException, InterruptedException;
    }

    static Drain of(int jobs, Map<String, Long> pids, Work work) throws IOException, InterruptedException {
        var cpu = new CpuTime(pids);
        long began = System.nanoTime();
        work.run();
        double perSecond = jobs * 1e9 / (System.nanoTime() - began);
        Map<String, Double> micros = new HashMap<>();
        cpu.sinceStart().forEach((name, time) -> micros.put(name, time.toNanos() / 1e3 / jobs));
        return new Drain(perSecond, micros);
    }

    static Drain median(List<Drain> rounds) {
        return rounds.stream()
                .sorted(Comparator.comparingDouble(Drain::perSecond))
                .toList()
                .get((rounds.size() - 1) / 2);
    }

    Object cpuOf(String process) {
        return cpuMicros.containsKey(process) ? cpuMicros.get(process) : "";
    }
}
