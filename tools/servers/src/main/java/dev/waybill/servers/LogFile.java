package dev.waybill.servers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** What a process prints, over all its starts. */
final class LogFile {

    private static final int TAIL_BYTES = 64 * 1024;
    private static final int TAIL_LINES = 15;

    private final Path file;
    private volatile long latestStart;

    LogFile(Path file) {
        this.file = file;
    }

    /** The file for a new start to append to. */
    File open() {
        PrivateFiles.createFolder(Objects.requireNonNull(file.getParent()));
        latestStart = file.toFile().length();
        return file.toFile();
    }

    /** The last words of the latest start. Stack frames are left out, so that the cause is among them. */
    String ending() {
        try (var in = Files.newInputStream(file)) {
            long size = Files.size(file);
            boolean rotated = size < latestStart;
            in.skipNBytes(Math.max(rotated ? 0 : latestStart, size - TAIL_BYTES));
            var lines = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                    .toList();
            return lines.stream()
                    .skip(Math.max(0, lines.size() - TAIL_LINES))
                    .collect(joining("\n  ", "The end of " + file + ":\n  ", ""));
        } catch (IOException e) {
            return "Its log cannot be read: " + e;
        }
    }
}
