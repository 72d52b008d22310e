package dev.waybill.launcher;

import dev.waybill.launcher.demo.DemoTraffic;
import dev.waybill.servers.Command;
import dev.waybill.servers.Daemon;
import dev.waybill.servers.Home;

/** {@link DemoTraffic} as a process of its own, so that it goes on when the command has returned. */
final class TrafficPart extends Daemon {

    private final Wiring wiring;

    TrafficPart(Home home, Wiring wiring) {
        super(home, Part.TRAFFIC.toString(), Part.TRAFFIC.usualPort());
        this.wiring = wiring;
    }

    @Override
    protected ProcessBuilder prepare() {
        var command = Command.of(
                Distribution.java(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                DemoTraffic.class.getName());
        command.environment().putAll(wiring.of(Part.TRAFFIC).values());
        return command;
    }

    @Override
    protected boolean isReady() {
        return true;
    }
}
