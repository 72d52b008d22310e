package dev.waybill.servers.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.ServerFailure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Copies a running PostgreSQL's files, with the log that brings all its databases to one instant. It uses the server's
 * own backup functions, because not every build has {@code pg_dump} or {@code pg_basebackup}.
 */
public final class OnlineCopy {

    /** Takes the copy. Names are relative to the data folder. */
    public interface Target {
        void folder(String name) throws IOException;

        void file(String name, InputStream content) throws IOException;
    }

    /** The server needs these folders, but nothing that is in them. Of its log, only a part is copied, and last. */
    private static final Set<String> LEFT_EMPTY = Set.of(
            "pg_wal",
            "pg_replslot",
            "pg_dynshmem",
            "pg_notify",
            "pg_serial",
            "pg_snapshots",
            "pg_stat_tmp",
            "pg_subtrans");

    private static final Pattern LEFT_OUT = Pattern.compile("postmaster\\.(pid|opts)|pg_internal\\.init.*|pgsql_tmp.*");

    private final Path data;
    private final Endpoint server;

    OnlineCopy(Path data, Endpoint server) {
        this.data = data;
        this.server = server;
    }

    /** If this process dies, the server ends the backup and drops the slot with the session. */
    public void to(Target target) throws IOException {
        try (var session = DriverManager.getConnection(server.jdbcUrl("postgres"), Endpoint.USER, server.password());
                var sql = session.createStatement()) {
            sql.execute("set statement_timeout = 0; set idle_session_timeout = 0");
            // The slot keeps the log that is written meanwhile from being recycled.
            sql.execute("select pg_create_physical_replication_slot('backup_' || pg_backend_pid(), true, true)");
            sql.execute("select pg_backup_start('waybill', true)");
            Files.walkFileTree(data, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Copying(target));
            finish(sql, target);
        } catch (SQLException e) {
            throw new ServerFailure("PostgreSQL could not be copied", e);
        }
    }

    private void finish(Statement sql, Target target) throws SQLException, IOException {
        try (var end = sql.executeQuery("""
                select labelfile, spcmapfile, substring(labelfile from '\\(file (\\w+)\\)') as first_log,
                       pg_walfile_name(lsn) as last_log
                from pg_backup_stop(false)
                """)) {
            end.next();
            if (!end.getString("spcmapfile").isEmpty()) {
                throw new ServerFailure("This PostgreSQL has tablespaces, which the backup cannot hold.");
            }
            copyLog(end.getString("first_log"), end.getString("last_log"), target);
            target.file(
                    "backup_label",
                    new ByteArrayInputStream(end.getString("labelfile").getBytes(UTF_8)));
        }
    }

    private void copyLog(String first, String last, Target target) throws IOException {
        try (var files = Files.newDirectoryStream(data.resolve("pg_wal"))) {
            for (var file : files) {
                var name = nameOf(file);
                if (name.endsWith(".history") || (name.compareTo(first) >= 0 && name.compareTo(last) <= 0)) {
                    try (var content = Files.newInputStream(file)) {
                        target.file("pg_wal/" + name, content);
                    }
                }
            }
        }
    }

    private static String nameOf(Path path) {
        return requireNonNull(path.getFileName()).toString();
    }

    /** Files change and vanish while they are read. The log makes up for both. */
    private final class Copying extends SimpleFileVisitor<Path> {

        private final Target target;

        Copying(Target target) {
            this.target = target;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
            var name = data.relativize(folder).toString();
            target.folder(name);
            return LEFT_EMPTY.contains(name) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            if (LEFT_OUT.matcher(nameOf(file)).matches()) {
                return FileVisitResult.CONTINUE;
            }
            InputStream content;
            try {
                content = Files.newInputStream(file);
            } catch (IOException e) {
                return visitFileFailed(file, e);
            }
            try (content) {
                target.file(data.relativize(file).toString(), content);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
            if (failure instanceof NoSuchFileException) {
                return FileVisitResult.CONTINUE;
            }
            throw failure;
        }
    }
}
