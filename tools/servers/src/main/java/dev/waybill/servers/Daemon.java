package dev.waybill.servers;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * A server that is a process on this machine. It outlives the JVM that started it, and any later JVM finds it again
 * through its {@link PidFile}.
 */
public abstract class Daemon implements Server {

    private static final Duration START_LIMIT = Duration.ofMinutes(3);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(45);

    private final Home home;
    private final String name;
    private final int port;
    private final PidFile pidFile;
    private final LogFile log;
    private final LockFile launches;
    private volatile boolean retired;

    protected Daemon(Home home, String name, int port) {
        this.home = home;
        this.name = name;
        this.port = port;
        this.pidFile = new PidFile(home, name);
        this.log = new LogFile(home.log(name));
        this.launches = new LockFile(home.run(name + ".lock"));
    }

    /** Gets the data folder ready, and returns a command whose own process is the server. */
    protected abstract ProcessBuilder prepare();

    protected abstract boolean isReady();

    protected void askToStop(ProcessHandle process) {
        process.destroy();
    }

    public final String name() {
        return name;
    }

    public final int port() {
        return port;
    }

    public final Optional<ProcessHandle> process() {
        return pidFile.process();
    }

    public final boolean isRunning() {
        return process().isPresent();
    }

    /** Whether it was started, and ended without being stopped or killed from here. */
    public final boolean hasDied() {
        return pidFile.exists() && !isRunning();
    }

    /** The end of its log, for a person who wonders why it ended. */
    public final String lastWords() {
        return log.ending();
    }

    /** Whether it runs and takes work. */
    public final boolean answers() {
        return isRunning() && isReady();
    }

    /**
     * Whether it has finished starting, and now leaves a question unanswered. False for a server, whose silence may be
     * a recovery that must not be cut short.
     */
    public boolean isSilent() {
        return false;
    }

    /** Suspends it with its connections open, as a long pause or a hung machine would. */
    public final void freeze() {
        signalWithChildren("STOP");
    }

    public final void thaw() {
        signalWithChildren("CONT");
    }

    /** Java itself can send only SIGTERM and SIGKILL. */
    protected static void signal(String signal, List<ProcessHandle> processes) {
        if (!processes.isEmpty()) {
            var ids = processes.stream().map(it -> String.valueOf(it.pid())).collect(joining(" "));
            Command.succeeds(Command.of("sh", "-c", "kill -%s %s".formatted(signal, ids)));
        }
    }

    private void signalWithChildren(String signal) {
        process().ifPresent(process -> {
            signal(signal, List.of(process));
            signal(signal, process.descendants().toList());
        });
    }

    protected final Home home() {
        return home;
    }

    @Override
    public void start() {
        launchIf(() -> true);
        awaitReady();
    }

    /**
     * Starts its process unless one runs, and does not wait until that is ready. Launches take turns, across JVMs too,
     * and the condition is asked when the turn has come. So whoever makes it false and then calls {@link #stop} leaves
     * nothing running.
     *
     * @return whether it started one
     */
    public final synchronized boolean launchIf(BooleanSupplier wanted) {
        if (retired) {
            throw new ServerFailure(name + " was stopped while starting.");
        }
        return launches.holding(() -> {
            boolean due = !isRunning() && wanted.getAsBoolean();
            if (due) {
                launch();
            }
            return due;
        });
    }

    @Override
    public final void retire() {
        retired = true;
    }

    private void launch() {
        if (!Ports.comesFree(port)) {
            throw new ServerFailure("%s cannot start: another program listens on its port %d.".formatted(name, port));
        }
        var command = prepare();
        // In a session of its own, a terminal's Ctrl-C or hang-up does not reach it: parts are stopped in order.
        Command.find("setsid")
                .or(() -> Command.find("nohup"))
                .ifPresent(it -> command.command().add(0, it.toString()));
        try {
            remember(command.redirectInput(new File("/dev/null"))
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.appendTo(log.open()))
                    .start());
        } catch (IOException e) {
            throw new ServerFailure("Cannot start " + name, e);
        }
    }

    /** Nobody would find a process again whose id a full disk kept from being written. */
    private void remember(Process process) {
        try {
            pidFile.record(process.toHandle());
        } catch (ServerFailure e) {
            process.destroyForcibly();
            throw e;
        }
    }

    private void awaitReady() {
        boolean settled = Patience.await(START_LIMIT, () -> isReady() || hasEnded());
        if (!settled) {
            throw new ServerFailure(
                    "%s was not ready after %d s. %s".formatted(name, START_LIMIT.toSeconds(), log.ending()));
        }
        if (hasEnded()) {
            throw new ServerFailure("%s ended while starting. %s".formatted(name, log.ending()));
        }
    }

    @Override
    public synchronized void stop() {
        launches.holding(this::process).ifPresent(process -> {
            thaw();
            askToStop(process);
            Patience.await(STOP_LIMIT, () -> !PidFile.isRunning(process));
        });
        kill();
    }

    @Override
    public synchronized void kill() {
        process().ifPresent(process -> {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            if (!Patience.await(
                    STOP_LIMIT,
                    () -> !PidFile.isRunning(process) && children.stream().noneMatch(PidFile::isRunning))) {
                throw new ServerFailure("%s (process %d) cannot be ended by this user.".formatted(name, process.pid()));
            }
        });
        pidFile.delete();
    }

    @Override
    public void erase() {
        kill();
        PrivateFiles.delete(home.data(name));
    }

    /** Lets the next start find it as new, unless it runs. Returns where its data has gone. */
    public final Optional<Path> setDataAside() {
        return launches.holding(() -> {
            if (isRunning()) {
                return Optional.empty();
            }
            try {
                return Optional.of(Files.move(
                        home.data(name),
                        home.data(name + ".damaged-" + Instant.now().getEpochSecond())));
            } catch (IOException e) {
                throw new ServerFailure("Cannot set the data of " + name + " aside", e);
            }
        });
    }

    /** Looks for a while, because a process has no program at the instant when a wrapper hands over to it. */
    private boolean hasEnded() {
        return !Patience.await(Duration.ofMillis(200), this::isRunning);
    }
}
