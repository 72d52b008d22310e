package dev.waybill.launcher.backup;

import static java.util.Objects.requireNonNull;

import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A backup that is being read. */
public final class BackupFile {

    private final Path file;
    private final Manifest manifest;

    /** Refuses a file that is no backup, or none for this machine. */
    public BackupFile(Path file) {
        this.file = file;
        if (!Files.isRegularFile(file)) {
            throw new ServerFailure("There is no file " + file + ".");
        }
        try (var zip = new ZipFile(file.toFile())) {
            this.manifest =
                    Manifest.in(zip).orElseThrow(() -> new ServerFailure(file + " is not a backup of Waybill."));
        } catch (ZipException | EOFException e) {
            throw new ServerFailure(file + " is not a backup of Waybill, or it is damaged or cut short.");
        } catch (IOException e) {
            throw new ServerFailure("Cannot read " + file, e);
        }
        manifest.requireUsableHere(file);
    }

    public boolean isOfDemo() {
        return manifest.demo();
    }

    public Instant takenAt() {
        return manifest.takenAt();
    }

    void unpackInto(Path folder) {
        try (var zip = new ZipFile(file.toFile())) {
            for (var entry : zip.stream().toList()) {
                unpack(zip, entry, folder);
            }
        } catch (ZipException | EOFException | InvalidPathException e) {
            throw damaged(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw new ServerFailure("Cannot unpack " + file, e);
        }
    }

    ServerFailure damaged(String how) {
        return new ServerFailure("%s is damaged (%s). Nothing was restored.".formatted(file, how));
    }

    private void unpack(ZipFile zip, ZipEntry entry, Path folder) throws IOException {
        var target = folder.resolve(entry.getName()).normalize();
        if (!target.startsWith(folder)) {
            throw damaged("it names a file outside the home");
        }
        if (entry.isDirectory()) {
            PrivateFiles.createFolder(target);
            return;
        }
        PrivateFiles.createFolder(requireNonNull(target.getParent()));
        // ZipFile itself checks no sum.
        try (var content = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            Files.copy(content, target);
            if (content.getChecksum().getValue() != entry.getCrc()) {
                throw damaged("the checksum of " + entry.getName() + " is wrong");
            }
        }
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-------"));
    }
}
