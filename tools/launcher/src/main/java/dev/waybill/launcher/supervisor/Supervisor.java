package dev.waybill.launcher.supervisor;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.waybill.launcher.Distribution;
import dev.waybill.servers.Command;
import dev.waybill.servers.Daemon;
import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The process that makes a home's {@link Rounds}. The parts do not depend on it: they run on if it dies. */
public final class Supervisor extends Daemon {

    private static final int NO_PORT = 0;

    public Supervisor(Home home) {
        super(home, "supervisor", NO_PORT);
    }

    @Override
    protected ProcessBuilder prepare() {
        PrivateFiles.delete(readyFile());
        return Command.of(
                        Distribution.java(),
                        "-Xmx64m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        // The counters are a mapped file, which is fatal to touch on a full disk.
                        "-XX:-UsePerfData",
                        // The usual way needs a helper program, which refuses a JVM that was updated under it.
                        "-Djdk.lang.Process.launchMechanism=FORK",
                        "-Dwaybill.root=" + Distribution.root(),
                        "-cp",
                        ownCopyOfTheLauncher(),
                        Rounds.class.getName(),
                        home().root())
                .directory(home().root().toFile());
    }

    @Override
    protected boolean isReady() {
        return Files.exists(readyFile());
    }

    void reportReady() {
        PrivateFiles.write(readyFile(), "");
    }

    boolean isThisProcess() {
        return process().equals(Optional.of(ProcessHandle.current()));
    }

    /** A build or an upgrade may replace or delete the jar that this command runs from. */
    private Path ownCopyOfTheLauncher() {
        var jar = Path.of(System.getProperty("java.class.path"));
        try {
            return Files.copy(jar, home().run("supervisor.jar"), REPLACE_EXISTING);
        } catch (IOException e) {
            throw new ServerFailure("Cannot copy " + jar, e);
        }
    }

    private Path readyFile() {
        return home().run("supervisor.ready");
    }
}
