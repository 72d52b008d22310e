package dev.waybill.servers;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A private Redis or Valkey that asks for a password, never evicts, and flushes each write before it answers. */
public final class Redis extends Daemon {

    private static final int OLDEST = 7;
    private static final Pattern VERSION = Pattern.compile("v=(\\d+)");

    private final Endpoint endpoint;
    private final Supplier<Path> program;
    private final String moreSettings;

    public Redis(Home home, Endpoint endpoint) {
        this(home, endpoint, Redis::program, "");
    }

    private Redis(Home home, Endpoint endpoint, Supplier<Path> program, String moreSettings) {
        super(home, "redis", endpoint.port());
        this.endpoint = endpoint;
        this.program = program;
        this.moreSettings = moreSettings;
    }

    /** Valkey, even where Redis is installed. */
    public static Redis valkey(Home home, Endpoint endpoint) {
        return new Redis(home, endpoint, Redis::valkeyProgram, "");
    }

    /** A node in cluster mode, which serves no key until it is given slots. */
    public static Redis clusterNode(Home home, Endpoint endpoint) {
        return new Redis(home, endpoint, Redis::program, """
                cluster-enabled yes
                cluster-announce-ip %s
                cluster-port %d
                """.formatted(endpoint.host(), Ports.free()));
    }

    /** The system's Redis, or else Valkey, fetched if need be. Throws {@link ServerUnavailable}. */
    public static Path program() {
        return Command.find("redis-server")
                .filter(Redis::isRecent)
                .or(Redis::findValkey)
                .orElseThrow(() -> ServerUnavailable.of("Redis 7 or later", "redis-server"));
    }

    /** The lines of {@code redis.conf} that Waybill relies on, wherever the server runs. */
    public static String durableSettings(String password) {
        return """
                requirepass %s
                appendonly yes
                appendfsync always
                save ""
                maxmemory-policy noeviction
                """.formatted(password);
    }

    /** How many entries all the streams of the running server hold. */
    public long streamEntries() {
        var reply = Probes.askRedis(
                endpoint,
                "EVAL \"local n = 0 for _, key in ipairs(redis.call('KEYS', '*')) do"
                        + " if redis.call('TYPE', key).ok == 'stream' then n = n + redis.call('XLEN', key) end"
                        + " end return n\" 0");
        return reply.lines()
                .filter(line -> line.matches(":\\d+"))
                .map(line -> Long.valueOf(line.substring(1)))
                .findFirst()
                .orElseThrow(() -> new ServerFailure("redis did not count its streams' entries. " + reply.strip()));
    }

    @Override
    protected ProcessBuilder prepare() {
        var data = PrivateFiles.createFolder(home().data(name()));
        var settings = PrivateFiles.write(
                data.resolve("redis.conf"),
                "bind %s\nport %d\n".formatted(endpoint.host(), port())
                        + durableSettings(endpoint.password())
                        + moreSettings);
        return Command.of(program.get(), settings).directory(data.toFile());
    }

    @Override
    protected boolean isReady() {
        return Probes.redisAnswers(endpoint);
    }

    private static Path valkeyProgram() {
        return findValkey().orElseThrow(() -> ServerUnavailable.of("Valkey", "valkey-server"));
    }

    private static Optional<Path> findValkey() {
        var conda = new CondaPackage("valkey-server", "valkey-server");
        return Command.find("valkey-server").or(() -> conda.fetch().map(folder -> folder.resolve("valkey-server")));
    }

    private static boolean isRecent(Path program) {
        var version = VERSION.matcher(Command.run(Command.of(program, "--version")));
        return version.find() && Integer.parseInt(version.group(1)) >= OLDEST;
    }
}
