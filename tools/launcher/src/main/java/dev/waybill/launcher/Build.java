package dev.waybill.launcher;

import java.nio.file.Path;

/**
 * Which code a Java part is started with.
 *
 * @param root a checkout or an unpacked archive
 */
public record Build(Path root, boolean keepsLastStarted) {
    /** The jar as it is now. */
    public static final Build LATEST = new Build(Distribution.root(), false);

    /** What the part ran last, so that a crash is no upgrade, and a jar that is being rebuilt is no obstacle. */
    public static final Build LAST_STARTED = new Build(Distribution.root(), true);

    Program of(Part part, Path folder) {
        return Program.unpackedIn(folder)
                .filter(earlier -> keepsLastStarted)
                .orElseGet(() -> Program.unpack(Distribution.jar(root, part), folder));
    }
}
