package dev.waybill.launcher.supervisor;

import dev.waybill.launcher.Part;
import dev.waybill.servers.Home;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The disk under a folder, in bytes. */
public record Disk(Path folder, long free, long size) {

    private static final long MB = 1024 * 1024;

    /** Two of the files in which PostgreSQL writes its log. */
    private static final long NEEDED = 32 * MB;

    /** From best to worst. */
    public enum Room {
        ENOUGH,
        LOW,
        FULL
    }

    /** The database may have been given a disk of its own. Then this is the worse off of the two. */
    public static Disk of(Home home) {
        return Stream.of(home.root(), home.data(Part.POSTGRES.toString()))
                .map(folder -> new Disk(
                        folder,
                        folder.toFile().getUsableSpace(),
                        folder.toFile().getTotalSpace()))
                .max(Comparator.comparing(Disk::room))
                .orElseThrow();
    }

    /** Low is a tenth of the disk, but at least 256 MB and at most 10 GB. A size of 0 means that it is not known. */
    public Room room() {
        long low = Math.min(Math.max(size / 10, 256 * MB), 10_240 * MB);
        return size == 0 || free >= low ? Room.ENOUGH : free >= NEEDED ? Room.LOW : Room.FULL;
    }

    /** A disk that only wavers around the mark is not. */
    boolean isClearOfFull() {
        return free >= 2 * NEEDED;
    }

    public Optional<String> warning() {
        var left = "%d MB of %d MB are free under %s".formatted(free / MB, size / MB, folder);
        return switch (room()) {
            case ENOUGH -> Optional.empty();
            case LOW ->
                Optional.of("The disk is low on space: %s. No order can be taken once it is full.".formatted(left));
            case FULL -> Optional.of("The disk is full: %s. Free some space, and Waybill goes on.".formatted(left));
        };
    }
}
