package dev.waybill.servers.postgres;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.waybill.servers.Command;
import dev.waybill.servers.Daemon;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Patience;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** A private PostgreSQL that asks for a password and flushes every commit to disk. */
public final class Postgres extends Daemon {

    // Written once into postgresql.conf, where the owner may change it.
    private static final String TUNING = """
            max_connections = 200
            shared_buffers = 256MB
            max_wal_size = 4GB
            random_page_cost = 1.1
            jit = off
            """;

    private static final Pattern PREDECESSOR = Pattern.compile("is still in use|\"postmaster.pid\" already exists");

    private final Endpoint endpoint;
    private final Path data;
    private boolean recoveringCopy;

    public Postgres(Home home, Endpoint endpoint) {
        super(home, "postgres", endpoint.port());
        this.endpoint = endpoint;
        this.data = home.data(name());
    }

    /** The folder of programs that fit the data, such as {@code pg_dump}. Data keeps its major version. */
    public Path programs() {
        try {
            return isInitialised()
                    ? PostgresPrograms.ofVersion(Integer.parseInt(
                            Files.readString(data.resolve("PG_VERSION")).strip()))
                    : PostgresPrograms.forNewData();
        } catch (IOException | NumberFormatException e) {
            throw new ServerFailure("Cannot tell the PostgreSQL version of " + data, e);
        }
    }

    /** Of the running server. */
    public OnlineCopy copy() {
        return new OnlineCopy(data, endpoint);
    }

    /**
     * Makes a server, left stopped, of the copy that is in the data folder. It is recovered as from an archive, and
     * so goes on in a new timeline, by which its users can tell that it was restored.
     */
    public void recoverCopy() {
        PrivateFiles.write(data.resolve("recovery.signal"), "");
        try (var tree = Files.walk(data)) {
            tree.forEach(PostgresAccount::give);
        } catch (IOException e) {
            throw new ServerFailure("Cannot read " + data, e);
        }
        recoveringCopy = true;
        try {
            startAsItIs();
        } finally {
            recoveringCopy = false;
            stop();
        }
        new CopyGuard(data).mark();
    }

    /** Data that was copied here by any means starts as restored. */
    @Override
    public void start() {
        var guard = new CopyGuard(data);
        if (guard.showsACopy() && !isRunning()) {
            recoverCopy();
        }
        startAsItIs();
        if (!guard.isMarked()) {
            guard.mark();
        }
    }

    /** The workers of a killed server take a moment to notice, and no new server starts until they have gone. */
    private void startAsItIs() {
        if (!Patience.await(Duration.ofSeconds(20), this::startUnlessPredecessorLingers)) {
            super.start();
        }
    }

    private boolean startUnlessPredecessorLingers() {
        try {
            super.start();
            return true;
        } catch (ServerFailure e) {
            if (PREDECESSOR.matcher(String.valueOf(e.getMessage())).find()) {
                return false;
            }
            throw e;
        }
    }

    @Override
    protected ProcessBuilder prepare() {
        var programs = programs();
        if (!isInitialised()) {
            initialise(programs);
        }
        var command = PostgresAccount.command(
                data,
                programs.resolve("postgres"),
                "-D",
                data,
                "--port=" + port(),
                "--listen_addresses=" + endpoint.host(),
                "--unix_socket_directories=",
                "--fsync=on",
                "--synchronous_commit=on",
                // An error's details quote rows, and so customers' data.
                "--log_error_verbosity=terse");
        if (recoveringCopy) {
            // The copy brings its log along, and nobody gets in until all of it has been replayed.
            command.command().addAll(List.of("--restore_command=false", "--hot_standby=off", "--archive_mode=off"));
        }
        return command;
    }

    @Override
    protected boolean isReady() {
        return new Databases(endpoint).areReachable();
    }

    /** SIGTERM would wait for every client to leave. SIGINT is the fast, clean shutdown. */
    @Override
    protected void askToStop(ProcessHandle process) {
        signal("INT", List.of(process));
    }

    /** A clean stop, because a killed server leaves its shared memory behind. */
    @Override
    public void erase() {
        stop();
        super.erase();
    }

    private boolean isInitialised() {
        return Files.exists(data.resolve("PG_VERSION"));
    }

    /** In a folder beside the real one, so that an interrupted first start leaves nothing half made. */
    private void initialise(Path programs) {
        var draft = home().data("postgres.new");
        var password = home().data("postgres.password");
        PrivateFiles.delete(draft);
        PostgresAccount.give(PrivateFiles.createFolder(draft));
        PostgresAccount.give(PrivateFiles.write(password, endpoint.password()));
        try {
            Command.run(PostgresAccount.command(
                    draft,
                    programs.resolve("initdb"),
                    "-D",
                    draft,
                    "--username=" + Endpoint.USER,
                    "--pwfile=" + password,
                    "--auth=scram-sha-256",
                    "--encoding=UTF8",
                    "--locale=C",
                    "--lc-ctype=" + unicodeLocale()));
            Files.writeString(draft.resolve("postgresql.conf"), TUNING, APPEND);
            Files.deleteIfExists(data);
            Files.move(draft, data);
        } catch (IOException e) {
            throw new ServerFailure("Cannot set up " + data, e);
        } finally {
            PrivateFiles.delete(password);
        }
    }

    /** Under plain C, searches would ignore case in ASCII only. */
    private static String unicodeLocale() {
        return System.getProperty("os.name").startsWith("Mac") ? "en_US.UTF-8" : "C.UTF-8";
    }
}
