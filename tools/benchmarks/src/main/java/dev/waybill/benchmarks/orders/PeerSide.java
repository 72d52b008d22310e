package dev.waybill.benchmarks.orders;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.servers.Command;
import dev.waybill.servers.Daemon;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.postgres.Databases;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** One of the two processes of {@code tools/modulith-peer}, on the servers of a Waybill installation. */
final class PeerSide extends Daemon {

    private static final Path JAR =
            Path.of(System.getProperty("waybill.root", ""), "tools/modulith-peer/target/modulith-peer-app.jar");

    private final Installation waybill;
    private final Endpoint postgres;
    private final String settings;
    private final String side;

    /** Takes the peer's two profiles. */
    PeerSide(Home home, Installation waybill, String settings, String side) {
        super(home, "modulith_" + settings + "_" + side, Ports.free());
        this.waybill = waybill;
        this.postgres = waybill.endpoint(Part.POSTGRES);
        this.settings = settings;
        this.side = side;
    }

    String url() {
        return "http://%s:%d".formatted(Endpoint.LOOPBACK, port());
    }

    long pid() {
        return process().orElseThrow().pid();
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(postgres.jdbcUrl(name()), Endpoint.USER, postgres.password());
    }

    @Override
    protected ProcessBuilder prepare() {
        new Databases(postgres).createIfAbsent(name());
        Endpoint broker = waybill.endpoint(Part.RABBITMQ);
        var command = Command.of(Path.of(System.getProperty("java.home"), "bin", "java"));
        command.command().addAll(flagsOfTheOrderService());
        command.command()
                .addAll(List.of(
                        "-jar",
                        JAR.toString(),
                        "--spring.profiles.active=" + settings + "," + side,
                        "--peer.name=modulith." + settings,
                        "--server.address=" + Endpoint.LOOPBACK,
                        "--server.port=" + port()));
        command.environment()
                .putAll(Map.of(
                        "SPRING_DATASOURCE_URL", postgres.jdbcUrl(name()),
                        "SPRING_DATASOURCE_USERNAME", Endpoint.USER,
                        "SPRING_DATASOURCE_PASSWORD", postgres.password(),
                        "SPRING_RABBITMQ_ADDRESSES", broker.amqpUrl()));
        return command;
    }

    @Override
    protected boolean isReady() {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port())) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    /** Its heap, collector and compiler. */
    private List<String> flagsOfTheOrderService() {
        String[] arguments = ProcessHandle.of(waybill.part(Part.ORDER_SERVICE).pid())
                .flatMap(process -> process.info().arguments())
                .orElseThrow();
        return List.of(arguments).stream()
                .filter(flag -> flag.startsWith("-X") && !flag.matches("-XX:.*(Shared|ClassList).*"))
                .toList();
    }
}
