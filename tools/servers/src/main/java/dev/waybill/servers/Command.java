package dev.waybill.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Programs that run to their end. */
public final class Command {

    private Command() {}

    /** The folders of {@code PATH}. */
    public static List<Path> searchPath() {
        var path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return Arrays.stream(path.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder).toAbsolutePath())
                .toList();
    }

    public static Optional<Path> find(String program) {
        return searchPath().stream()
                .map(folder -> folder.resolve(program))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    public static ProcessBuilder of(Object program, Object... arguments) {
        var words = new ArrayList<>(List.of(program.toString()));
        Arrays.stream(arguments).map(Object::toString).forEach(words::add);
        return new ProcessBuilder(words);
    }

    /** Returns what the program printed, and fails with that if it does not succeed. */
    public static String run(ProcessBuilder command) {
        var line = String.join(" ", command.command());
        try {
            var process = command.redirectErrorStream(true).start();
            process.getOutputStream().close();
            var output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new ServerFailure("%s failed:%n%s".formatted(line, output));
            }
            return output;
        } catch (IOException e) {
            throw new ServerFailure("Cannot run " + line, e);
        }
    }

    public static boolean succeeds(ProcessBuilder command) {
        try {
            run(command);
            return true;
        } catch (ServerFailure e) {
            return false;
        }
    }
}
