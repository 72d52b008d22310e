package dev.waybill.servers.rabbitmq;

import dev.waybill.servers.Command;
import dev.waybill.servers.Daemon;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Erlang's name server, for one RabbitMQ alone. Left to itself, Erlang would start a shared one that listens on every
 * interface and never ends.
 */
final class Epmd extends Daemon {

    private Epmd(Home home, int port) {
        super(home, "epmd", port);
    }

    /** Replaces the one that a killed RabbitMQ may have left behind. Returns its port, the earlier one if it can. */
    static int startAfresh(Home home, int earlierPort) {
        end(home);
        var epmd = new Epmd(home, Ports.freeAgain(earlierPort));
        PrivateFiles.write(portFile(home), epmd.port() + "\n");
        epmd.start();
        return epmd.port();
    }

    static void end(Home home) {
        new Epmd(home, 0).kill();
    }

    static String portIn(Home home) {
        try {
            return Files.readString(portFile(home)).strip();
        } catch (IOException e) {
            throw new ServerFailure("Cannot tell the port of RabbitMQ's epmd", e);
        }
    }

    @Override
    protected ProcessBuilder prepare() {
        return epmd("-address", Endpoint.LOOPBACK);
    }

    @Override
    protected boolean isReady() {
        return Command.succeeds(epmd("-names"));
    }

    private ProcessBuilder epmd(Object... arguments) {
        var beside = RabbitMq.programs().resolve("epmd");
        var command = Command.of(Files.isExecutable(beside) ? beside : "epmd", arguments);
        command.environment().put("ERL_EPMD_PORT", String.valueOf(port()));
        return command;
    }

    private static Path portFile(Home home) {
        return home.run("epmd.port");
    }
}
