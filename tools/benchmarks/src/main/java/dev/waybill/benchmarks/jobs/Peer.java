package dev.waybill.benchmarks.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servers.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;

/**
 * Another queue at one of its settings.
 *
 * @param name that of its script
 * @param batch how many jobs it fetches at once; zero where it cannot
 */
record Peer(String name, String url, int processes, int concurrency, int batch) {

    private static final List<String> FILES = List.of("package.json", "drain.js", "bullmq.js", "graphile-worker.js");

    static List<Peer> bullMq(String url) {
        return Stream.of(1, 2)
                .flatMap(processes ->
                        Stream.of(50, 200, 1000).map(calls -> new Peer("bullmq", url, processes, calls, 0)))
                .toList();
    }

    static List<Peer> graphileWorker(String url) {
        return Stream.of(1, 2)
                .flatMap(processes -> Stream.of(1000, 5000, 20_000)
                        .map(batch -> new Peer("graphile-worker", url, processes, 24, batch)))
                .toList();
    }

    static boolean canBeInstalled() {
        return Command.find("node").isPresent() && Command.find("npm").isPresent();
    }

    static void installAll() throws IOException, InterruptedException {
        Files.createDirectories(folder());
        for (String file : FILES) {
            Files.write(folder().resolve(file), new ClassPathResource("job-peers/" + file).getContentAsByteArray());
        }
        run(Command.of("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"));
    }

    /** Returns jobs a second. */
    double drain(int jobs) throws IOException, InterruptedException {
        ProcessBuilder node = Command.of("node", "drain.js", name, jobs, processes, concurrency, batch);
        node.environment().put("PEER_URL", url);
        return Double.parseDouble(run(node).strip());
    }

    @Override
    public String toString() {
        return "%s, %d x %d at once%s"
                .formatted(name, processes, concurrency, batch > 0 ? ", local queue " + batch : "");
    }

    private static String run(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.directory(folder().toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command.command()) + " failed: " + output);
        }
        return output;
    }

    private static Path folder() {
        return Path.of(System.getProperty("waybill.root", "."), "tools", "benchmarks", "target", "job-peers");
    }
}
