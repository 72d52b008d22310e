package dev.waybill.servers.rabbitmq;

import static java.util.stream.Collectors.joining;

import dev.waybill.servers.Command;
import dev.waybill.servers.CondaPackage;
import dev.waybill.servers.Daemon;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.Probes;
import dev.waybill.servers.ServerUnavailable;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A private RabbitMQ node that shares no name, port, cookie or file with any other on the machine. */
public final class RabbitMq extends Daemon {

    // On Debian, the rabbitmq-server on PATH is a wrapper that switches to the system's node and user.
    private static final Path DEBIAN = Path.of("/usr/lib/rabbitmq/bin");
    private static final String ERLANG_ON_LOOPBACK = "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}";

    private final Endpoint endpoint;
    private final Path data;
    private final String node;
    private final List<String> cluster;
    private int epmdPort;
    private int distributionPort;

    public RabbitMq(Home home, Endpoint endpoint) {
        this(home, "rabbitmq", endpoint, "waybill@localhost", List.of());
    }

    /** One of a cluster's nodes. They share the home's epmd, which their owner starts and ends. */
    RabbitMq(Home home, String name, Endpoint endpoint, String node, List<String> cluster) {
        super(home, name, endpoint.port());
        this.node = node;
        this.cluster = cluster;
        this.endpoint = endpoint;
        this.data = home.data(name());
    }

    /** The folder of RabbitMQ's programs, fetched if need be. Throws {@link ServerUnavailable}. */
    public static Path programs() {
        return Optional.of(DEBIAN)
                .filter(folder -> Files.isExecutable(folder.resolve("rabbitmq-server")))
                .or(() -> Command.find("rabbitmq-server").map(Path::getParent))
                .or(new CondaPackage("rabbitmq-server", "rabbitmq-server")::fetch)
                .orElseThrow(() -> ServerUnavailable.of("RabbitMQ", "rabbitmq-server"));
    }

    /** Runs {@code rabbitmqctl} on this node and returns what it printed. */
    public String control(String... arguments) {
        return Command.run(command("rabbitmqctl", (Object[]) arguments));
    }

    @Override
    protected ProcessBuilder prepare() {
        PrivateFiles.createFolder(data);
        PrivateFiles.write(data.resolve("enabled_plugins"), "[].\n");
        PrivateFiles.write(data.resolve("rabbitmq.conf"), """
                listeners.tcp.1 = %s:%d
                default_user = %s
                default_pass = %s
                log.console = true
                log.console.use_colors = off
                log.file = false
                """.formatted(
                        endpoint.host(), port(), Endpoint.USER, endpoint.password()));
        if (cluster.isEmpty()) {
            epmdPort = Epmd.startAfresh(home(), epmdPort);
        } else {
            prepareToJoin();
        }
        var server = command("rabbitmq-server");
        distributionPort = Ports.freeAgain(distributionPort);
        server.environment().put("RABBITMQ_DIST_PORT", String.valueOf(distributionPort));
        // Makes the script hand its process over to Erlang, so that the recorded id is the broker's own.
        server.environment().put("RUNNING_UNDER_SYSTEMD", "true");
        return server;
    }

    @Override
    protected boolean isReady() {
        return Probes.rabbitMqAnswers(endpoint);
    }

    @Override
    public synchronized void kill() {
        super.kill();
        if (cluster.isEmpty()) {
            Epmd.end(home());
        }
    }

    String node() {
        return node;
    }

    private void prepareToJoin() {
        PrivateFiles.write(data.resolve(".erlang.cookie"), endpoint.password());
        String peers = IntStream.range(0, cluster.size())
                .mapToObj(i -> "cluster_formation.classic_config.nodes.%d = %s\n".formatted(i + 1, cluster.get(i)))
                .collect(joining());
        PrivateFiles.write(
                PrivateFiles.createFolder(data.resolve("conf.d")).resolve("cluster.conf"),
                "cluster_formation.peer_discovery_backend = classic_config\n" + peers);
    }

    private ProcessBuilder command(String program, Object... arguments) {
        var programs = programs();
        var command = Command.of(programs.resolve(program), arguments).directory(data.toFile());
        var environment = command.environment();
        environment.keySet().removeIf(name -> name.matches("RABBITMQ_.*|ERL_.*|NOTIFY_SOCKET|XDG_CONFIG_HOME"));
        environment.merge("PATH", programs.toString(), (path, first) -> first + File.pathSeparator + path);
        environment.put("HOME", data.toString());
        environment.put("ERL_EPMD_PORT", Epmd.portIn(home()));
        environment.put("ERL_EPMD_ADDRESS", Endpoint.LOOPBACK);
        environment.put("ERL_CRASH_DUMP_SECONDS", "0");
        environment.put("RABBITMQ_NODENAME", node);
        environment.put(
                "RABBITMQ_CONF_ENV_FILE", data.resolve("rabbitmq-env.conf").toString());
        environment.put("RABBITMQ_CONFIG_FILE", data.resolve("rabbitmq.conf").toString());
        environment.put("RABBITMQ_CONFIG_FILES", data.resolve("conf.d").toString());
        environment.put(
                "RABBITMQ_ADVANCED_CONFIG_FILE", data.resolve("advanced.config").toString());
        environment.put(
                "RABBITMQ_ENABLED_PLUGINS_FILE", data.resolve("enabled_plugins").toString());
        environment.put("RABBITMQ_MNESIA_BASE", data.toString());
        environment.put("RABBITMQ_LOG_BASE", data.toString());
        environment.put("RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS", ERLANG_ON_LOOPBACK);
        environment.put("RABBITMQ_CTL_ERL_ARGS", ERLANG_ON_LOOPBACK);
        // Schedulers pinned to cores stall when the cores are shared with the services.
        environment.put("RABBITMQ_SCHEDULER_BIND_TYPE", "u");
        return command;
    }
}
