package dev.waybill.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** A temporary home. Its servers are ended and its files deleted when it is closed, or else when the JVM ends. */
public final class ScratchHome implements AutoCloseable {

    private final Home home;
    private final List<Server> servers = new ArrayList<>();
    private final List<Runnable> lastSteps = new ArrayList<>();

    public ScratchHome() {
        try {
            home = new Home(Files.createTempDirectory("waybill-"));
        } catch (IOException e) {
            throw new ServerFailure("Cannot create a temporary folder", e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "waybill-scratch-home"));
    }

    public Home home() {
        return home;
    }

    public synchronized <S extends Server> S own(S server) {
        servers.add(0, server);
        return server;
    }

    /** For what must happen while the files are still there. The steps run in the order in which they were added. */
    public synchronized void beforeDeleting(Runnable step) {
        lastSteps.add(step);
    }

    @Override
    public synchronized void close() {
        servers.forEach(Server::retire);
        servers.forEach(Server::erase);
        servers.clear();
        lastSteps.forEach(Runnable::run);
        lastSteps.clear();
        PrivateFiles.delete(home.root());
    }
}
