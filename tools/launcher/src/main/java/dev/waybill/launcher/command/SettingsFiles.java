package dev.waybill.launcher.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Settings;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The YAML files that printed settings may be appended to. A name that is in one twice keeps Waybill from starting. */
record SettingsFiles(List<Path> files) {

    /** The one that standard output leads to, or else those of the homes. */
    static SettingsFiles inUse() {
        return new SettingsFiles(behindStandardOutput()
                .map(List::of)
                .orElseGet(() -> Homes.candidates()
                        .map(home -> home.root().resolve(Homes.OWN_SETTINGS))
                        .filter(Files::isRegularFile)
                        .toList()));
    }

    /** Refuses settings that one of the files has already. */
    String linesToAppend(Settings settings) {
        boolean lastLineOpen = false;
        for (var file : files) {
            var text = read(file);
            for (var name : settings.values().keySet()) {
                if (text.lines().anyMatch(line -> line.startsWith(name + ":"))) {
                    throw new ServerFailure(
                            "%s already has %s. Choose another name, or first delete that name's lines to replace it."
                                    .formatted(file, name));
                }
            }
            lastLineOpen |= !text.isEmpty() && !text.endsWith("\n");
        }
        return (lastLineOpen ? "\n" : "") + settings.asLines("%s: '%s'");
    }

    private static Optional<Path> behindStandardOutput() {
        try {
            return Optional.of(Path.of("/dev/stdout").toRealPath())
                    .filter(file -> file.toString().matches(".*\\.ya?ml"));
        } catch (IOException aPipe) {
            return Optional.empty();
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException e) {
            throw new ServerFailure("Cannot read " + file, e);
        }
    }
}
