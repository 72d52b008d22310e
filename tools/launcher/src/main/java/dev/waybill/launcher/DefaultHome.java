package dev.waybill.launcher;

import dev.waybill.servers.Command;
import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Where a shop's data is unless {@code WAYBILL_HOME} says: outside the distribution, which is cleaned and replaced.
 * Scripts reach it through the link {@code .waybill} in the distribution.
 *
 * <p>Release 1 kept the data itself under that name. Such a home is used where it is, because a backup that copies the
 * folder would go on to copy only the link.
 */
record DefaultHome(Path distribution, Path outside) {

    private static final String NAME = ".waybill";

    DefaultHome {
        distribution = distribution.toAbsolutePath().normalize();
        outside = outside.toAbsolutePath().normalize();
    }

    /** It may not exist yet. */
    Home find() {
        if (Files.isSymbolicLink(inside())) {
            return new Home(target());
        }
        // One that this user may not look into could hold a shop.
        boolean closed = Files.isDirectory(inside()) && !Files.isExecutable(inside());
        return new Home(closed || holdsData(inside()) ? inside() : outside);
    }

    /** A copy that has only run the demo must not stop or fill the shop that another one runs. */
    boolean isMeantBeside(Home demo) {
        return Files.exists(inside(), LinkOption.NOFOLLOW_LINKS) || Files.notExists(demo.root());
    }

    /** Makes and links the home, unless an empty one would take the place of a shop's. */
    Home prepare() {
        var home = find();
        if (home.root().equals(inside())) {
            System.err.printf(
                    "The shop's data is in %s, where `git clean` or deleting this version would destroy it.%n%s%n",
                    inside(), holdsData(outside) ? "Move it elsewhere, and set WAYBILL_HOME." : howToMove(inside()));
        } else if (home.root().equals(outside)) {
            if (!holdsData(outside)) {
                refuseBesideAnotherShop();
            }
            PrivateFiles.createFolder(outside);
            link();
        } else if (Files.notExists(home.root())) {
            throw new ServerFailure("%s leads to %s, which is not there. Put that back, or delete the link."
                    .formatted(inside(), home.root()));
        }
        return home;
    }

    /** An upgrade from the archive leaves the earlier version beside this one. */
    private void refuseBesideAnotherShop() {
        var earlier = Stream.ofNullable(distribution.getParent())
                .flatMap(parent -> Stream.ofNullable(parent.toFile().listFiles()))
                .flatMap(Arrays::stream)
                .filter(folder -> folder.getName().startsWith("waybill"))
                .map(folder -> folder.toPath().resolve(NAME))
                .filter(DefaultHome::holdsData)
                .findFirst();
        if (earlier.isPresent()) {
            throw new ServerFailure("There is a shop in %s. %s%nTo begin an empty one instead, set WAYBILL_HOME=%s."
                    .formatted(earlier.get(), howToMove(earlier.get()), outside));
        }
    }

    /** With a link, since a unit or a timer may name the old place. */
    private String howToMove(Path home) {
        return "Stop and move it: WAYBILL_HOME='%2$s' %4$s down && mkdir -p '%1$s' && mv -T '%2$s' '%3$s' && ln -s '%3$s' '%2$s'"
                .formatted(outside.getParent(), home, outside, Distribution.command());
    }

    private void link() {
        if (Files.isDirectory(inside(), LinkOption.NOFOLLOW_LINKS)) {
            takeOverSettings();
        }
        if (!Files.isSymbolicLink(inside()) && Files.isWritable(distribution)) {
            try {
                Files.createSymbolicLink(inside(), outside);
            } catch (IOException e) {
                System.err.printf("The home is %s. It cannot be linked as %s: %s%n", outside, inside(), e);
            }
        }
    }

    /** Those that were written to {@code .waybill/config} while there was no link. */
    private void takeOverSettings() {
        var written = inside().resolve("config");
        var kept = outside.resolve("config");
        if (Files.exists(written)) {
            if (!deleteIfEmpty(kept)) {
                throw new ServerFailure(
                        "There are settings in both %s and %s. Merge the first into the second, and delete it."
                                .formatted(written, kept));
            }
            // Java cannot move a folder to another file system.
            Command.run(Command.of("mv", written, kept));
        }
        if (!deleteIfEmpty(inside())) {
            throw new ServerFailure("%s is in the way of the link to %s. Delete it, or name it in WAYBILL_HOME."
                    .formatted(inside(), outside));
        }
    }

    /** Whether it is gone. */
    private static boolean deleteIfEmpty(Path folder) {
        var file = folder.toFile();
        return !file.exists() || (!Files.isSymbolicLink(folder) && file.isDirectory() && file.delete());
    }

    private static boolean holdsData(Path folder) {
        return Files.exists(Plan.fileIn(new Home(folder))) || Files.exists(folder.resolve("data"));
    }

    private Path inside() {
        return distribution.resolve(NAME);
    }

    private Path target() {
        try {
            return distribution.resolve(Files.readSymbolicLink(inside()));
        } catch (IOException e) {
            throw new ServerFailure("Cannot read " + inside(), e);
        }
    }
}
