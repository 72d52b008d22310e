package dev.waybill.launcher;

import dev.waybill.servers.Daemon;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Server;
import dev.waybill.servers.ServerFailure;
import java.nio.file.Path;

/** One process of an installation. It keeps its port and its data from one start to the next. */
public final class Instance implements Server {

    private final Part part;
    private final Daemon daemon;
    private final Home home;
    private final Runnable afterStart;

    Instance(Part part, Daemon daemon, Home home, Runnable afterStart) {
        this.part = part;
        this.daemon = daemon;
        this.home = home;
        this.afterStart = afterStart;
    }

    public Part part() {
        return part;
    }

    @Override
    public void start() {
        daemon.start();
        afterStart.run();
    }

    @Override
    public void stop() {
        daemon.stop();
    }

    @Override
    public void kill() {
        daemon.kill();
    }

    @Override
    public void erase() {
        daemon.erase();
    }

    @Override
    public void retire() {
        daemon.retire();
    }

    /** Suspends it with its connections open, until it is thawed, stopped or killed. */
    public void freeze() {
        daemon.freeze();
    }

    public void thaw() {
        daemon.thaw();
    }

    /** True for a frozen one too. */
    public boolean isRunning() {
        return daemon.isRunning();
    }

    public int port() {
        return daemon.port();
    }

    /** For a part that speaks HTTP. It has no path. */
    public String url() {
        return "http://%s:%d".formatted(Endpoint.LOOPBACK, port());
    }

    public long pid() {
        return daemon.process()
                .orElseThrow(() -> new ServerFailure(this + " is not running."))
                .pid();
    }

    /** What it has printed, over all its starts. */
    public Path log() {
        return home.log(daemon.name());
    }

    /** Whether it runs and takes work. */
    public boolean answers() {
        return daemon.answers();
    }

    public Daemon daemon() {
        return daemon;
    }

    @Override
    public String toString() {
        return daemon.name();
    }
}
