package dev.waybill.launcher.backup;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.servers.Home;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.postgres.OnlineCopy;
import dev.waybill.servers.postgres.Postgres;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes a home's databases, settings and secrets into one ZIP file, under the names that they have in the home. */
public final class TakeBackup {

    private final Home home;
    private final Plan plan;
    private final Postgres postgres;

    public TakeBackup(Home home, Plan plan) {
        this.home = home;
        this.plan = plan;
        this.postgres = new Postgres(home, plan.endpoint(Part.POSTGRES));
    }

    /** The file is private, and appears only when it is whole and on the disk. An earlier backup stays until then. */
    public void into(Path file) {
        try {
            var folder = requireUsable(file.toAbsolutePath().normalize());
            var draft = Files.createTempFile(folder, ".waybill-backup", ".part");
            draft.toFile().deleteOnExit();
            try {
                Homes.whilePostgresRuns(home, postgres, () -> write(draft));
                Files.move(draft, file, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new ServerFailure("Cannot write " + file, e);
        }
    }

    private Path requireUsable(Path file) throws IOException {
        if (Files.exists(file) && !isBackup(file)) {
            throw new ServerFailure(file + " exists and is not a backup, so it is left alone. Choose another name.");
        }
        var folder = requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            throw new ServerFailure("There is no folder " + folder + ".");
        }
        var real = folder.toRealPath();
        if (Stream.of("config", "data").map(home.root().toRealPath()::resolve).anyMatch(real::startsWith)) {
            throw new ServerFailure("A backup in " + folder + " would have to hold itself. Choose another folder.");
        }
        return folder;
    }

    private static boolean isBackup(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (var zip = new ZipFile(file.toFile())) {
            return Manifest.in(zip).isPresent();
        } catch (ZipException other) {
            return false;
        }
    }

    private void write(Path draft) {
        try (var channel = FileChannel.open(draft, WRITE);
                var zip = new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16))) {
            zip.setLevel(Deflater.BEST_SPEED);
            add(zip, Manifest.ENTRY, Manifest.now(plan.has(Part.SANDBOX)).content());
            addTree(zip, Plan.fileIn(home));
            addTree(zip, home.root().resolve("config"));
            postgres.copy().to(under(home.data(postgres.name()), zip));
            // After the databases, so that the demo's carrier knows every label that they do.
            addTree(zip, home.data(Part.SANDBOX.toString()));
            zip.finish();
            zip.flush();
            channel.force(true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private OnlineCopy.Target under(Path data, ZipOutputStream zip) {
        return new OnlineCopy.Target() {
            @Override
            public void folder(String name) throws IOException {
                add(zip, nameOf(data.resolve(name)) + "/", InputStream.nullInputStream());
            }

            @Override
            public void file(String name, InputStream content) throws IOException {
                add(zip, nameOf(data.resolve(name)), content);
            }
        };
    }

    private void addTree(ZipOutputStream zip, Path top) throws IOException {
        if (Files.notExists(top)) {
            return;
        }
        try (var tree = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
            for (var file : tree.filter(Files::isRegularFile).toList()) {
                try (var content = Files.newInputStream(file)) {
                    add(zip, nameOf(file), content);
                }
            }
        }
    }

    private String nameOf(Path path) {
        return home.root().relativize(path).toString();
    }

    private static void add(ZipOutputStream zip, String name, InputStream content) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        content.transferTo(zip);
        zip.closeEntry();
    }
}
