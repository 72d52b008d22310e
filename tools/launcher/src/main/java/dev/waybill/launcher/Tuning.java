package dev.waybill.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What one part is started with, beyond its {@link Wiring}.
 *
 * @param fullSpeed whether the optimising compiler is on, which costs a slower start and minutes of warming up
 * @param throwAway whether it holds made-up orders, so that no variable of the shell may lead it to real servers
 * @param classPath what follows the packaged jar on the class path
 */
record Tuning(Settings settings, List<String> jvmFlags, boolean fullSpeed, boolean throwAway, List<Path> classPath) {

    Tuning(Settings settings, List<String> jvmFlags, boolean fullSpeed, boolean throwAway) {
        this(settings, jvmFlags, fullSpeed, throwAway, List.of());
    }

    /** The given flags come last, and so win. Two choices of collector would be an error. */
    List<String> allJvmFlags() {
        var flags = new ArrayList<>(List.of("-Xmx384m", "-XX:+ExitOnOutOfMemoryError"));
        // The JVM refuses to start with more heap than it may ever have.
        if (jvmFlags.stream().noneMatch(flag -> flag.matches("-Xmx.*|-XX:MaxHeapSize=.*"))) {
            flags.add("-Xms192m");
        }
        flags.addAll(List.of("-Djava.awt.headless=true", "-Dfile.encoding=UTF-8"));
        if (jvmFlags.stream().noneMatch(flag -> flag.matches("-XX:\\+Use\\w+GC"))) {
            flags.add(fullSpeed ? "-XX:+UseParallelGC" : "-XX:+UseSerialGC");
        }
        if (fullSpeed) {
            // Inlining less halves the compiler's work, which on few cores competes with the rush that set it off.
            flags.addAll(List.of("-XX:MaxInlineLevel=5", "-XX:FreqInlineSize=120", "-XX:InlineSmallCode=1000"));
        } else {
            flags.add("-XX:TieredStopAtLevel=1");
        }
        // Else the heap is collected in full several times, only because classes are being loaded.
        flags.add("-XX:MetaspaceSize=192m");
        flags.addAll(jvmFlags);
        return flags;
    }
}
