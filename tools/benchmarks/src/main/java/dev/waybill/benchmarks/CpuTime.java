package dev.waybill.benchmarks;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The processor time that some processes, with their living children, have used since this was made. */
public final class CpuTime {

    private final Map<String, Long> pids;
    private final Map<Long, Duration> atStart = new HashMap<>();

    public CpuTime(Map<String, Long> pidsByName) {
        this.pids = new LinkedHashMap<>(pidsByName);
        everyProcess().forEach(process -> atStart.put(process.pid(), usedBy(process)));
    }

    /** By name, followed by this program's own. */
    public Map<String, Duration> sinceStart() {
        Map<String, Duration> used = new LinkedHashMap<>();
        pids.forEach(
                (name, pid) -> used.put(name, family(pid).map(this::sinceStart).reduce(Duration.ZERO, Duration::plus)));
        used.put("benchmark", sinceStart(ProcessHandle.current()));
        return used;
    }

    private Duration sinceStart(ProcessHandle process) {
        return usedBy(process).minus(atStart.getOrDefault(process.pid(), Duration.ZERO));
    }

    private Stream<ProcessHandle> everyProcess() {
        return Stream.concat(
                Stream.of(ProcessHandle.current()), pids.values().stream().flatMap(CpuTime::family));
    }

    private static Stream<ProcessHandle> family(long pid) {
        return ProcessHandle.of(pid).stream().flatMap(head -> Stream.concat(Stream.of(head), head.descendants()));
    }

    private static Duration usedBy(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
