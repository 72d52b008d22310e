package dev.waybill.launcher;

import dev.waybill.servers.ServerFailure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The folder that holds the {@code waybill} script: a checkout, or an unpacked archive. */
public final class Distribution {

    private Distribution() {}

    public static Path root() {
        return Path.of(System.getProperty("waybill.root", "")).toAbsolutePath();
    }

    static Path jar(Path root, Part part) {
        var name = part + "-app.jar";
        var module = root.resolve(part == Part.SANDBOX ? "tools/sandbox" : part.toString());
        return Stream.of(module.resolve("target"), root.resolve("lib"))
                .map(folder -> folder.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new ServerFailure(
                        "%s is not in %s. Build it with: mvn -Dquick -DskipTests package".formatted(name, root)));
    }

    /** The JVM that runs this one. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Whether the script's output goes to a terminal, and not to a file, a pipe or a journal. */
    public static boolean printsToTerminal() {
        return Boolean.getBoolean("waybill.terminal");
    }

    /** How to call the script from the current folder. */
    public static String command() {
        return System.getProperty("waybill.command", "./waybill");
    }
}
