package dev.waybill.launcher;

import java.nio.file.Path;

/** Which code a Java part is started with. */
public enum Build {
    /** The jar as it is now. */
    LATEST,
    /** What the part ran last, so that a crash is no upgrade, and a jar that is being rebuilt is no obstacle. */
    LAST_STARTED;

    Program of(Part part, Path folder) {
        return Program.unpackedIn(folder)
                .filter(earlier -> this == LAST_STARTED)
                .orElseGet(() -> Program.unpack(Distribution.jar(part), folder));
    }
}
