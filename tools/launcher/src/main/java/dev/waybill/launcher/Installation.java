package dev.waybill.launcher;

import static java.util.Objects.requireNonNull;

import dev.waybill.launcher.Plan.Secret;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Ports;
import dev.waybill.servers.ScratchHome;
import dev.waybill.servers.Secrets;
import dev.waybill.servers.ServerUnavailable;
import dev.waybill.servers.rabbitmq.RabbitMq;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * The packaged jars and their servers in a throw-away home, for tests, benchmarks and drills. The jars are looked for
 * under the system property {@code waybill.root}. Everything ends when it is closed, or else with the JVM. Nothing
 * restarts a part unasked.
 */
public final class Installation implements AutoCloseable {

    private final ScratchHome scratch = new ScratchHome();
    private final Map<String, String> keys = new HashMap<>();
    private final Map<String, String> passwords = new HashMap<>();
    private final Parts parts;

    private Installation(Builder wanted) {
        var ports = new EnumMap<Part, List<Integer>>(Part.class);
        wanted.instances.forEach((part, count) ->
                ports.put(part, Stream.generate(Ports::free).limit(count).toList()));
        var plan = new Plan(ports, Map.of());
        keys.put("admin", plan.secret(Secret.ADMIN_KEY));
        Stream.of("shop", "worker", "viewer").forEach(role -> keys.put(role, Secrets.generate()));
        passwords.putAll(Map.of("admin", plan.secret(Secret.ADMIN_PASSWORD), "viewer", Secrets.generate()));

        // A part that was left out gets a port on which nothing listens.
        var reached = new EnumMap<Part, Endpoint>(Part.class);
        for (var part : Part.values()) {
            int port = plan.has(part) ? plan.port(part) : Ports.free();
            port = wanted.detours
                    .getOrDefault(part, IntUnaryOperator.identity())
                    .applyAsInt(port);
            reached.put(part, plan.endpoint(part, Endpoint.LOOPBACK, port));
        }
        var tuning = new EnumMap<Part, Tuning>(Part.class);
        plan.parts().forEach(part -> tuning.put(part, tune(part, wanted)));
        parts = new Parts(
                scratch.home(),
                plan,
                part -> requireNonNull(reached.get(part)),
                part -> requireNonNull(tuning.get(part)),
                wanted.build);
        parts.all().forEach(scratch::own);
    }

    /** PostgreSQL, RabbitMQ and one instance of each service, with the own-fleet carrier. */
    public static Builder builder() {
        return new Builder();
    }

    public ScratchHome scratch() {
        return scratch;
    }

    /** The first instance. */
    public Instance part(Part part) {
        return parts.first(part);
    }

    public List<Instance> instances(Part part) {
        return parts.of(part);
    }

    public List<Instance> instances() {
        return parts.all();
    }

    /** That of the first instance, with no path. */
    public String url(Part part) {
        return part(part).url();
    }

    /** The API key of {@code admin}, {@code shop}, {@code worker} or {@code viewer}. */
    public String key(String role) {
        return requireNonNull(keys.get(role), role);
    }

    /** The password of the dashboard's user {@code admin} or {@code viewer}. */
    public String password(String user) {
        return requireNonNull(passwords.get(user), user);
    }

    /** Where PostgreSQL, RabbitMQ or Redis listens, and its password. */
    public Endpoint endpoint(Part server) {
        return parts.plan().endpoint(part(server).part());
    }

    /** To the database of a service, as a superuser. */
    public Connection connect(Part service) throws SQLException {
        var postgres = endpoint(Part.POSTGRES);
        return DriverManager.getConnection(
                postgres.jdbcUrl(Wiring.databaseOf(service)), Endpoint.USER, postgres.password());
    }

    /** Returns what it printed. */
    public String rabbitmqctl(String... arguments) {
        return new RabbitMq(scratch.home(), endpoint(Part.RABBITMQ)).control(arguments);
    }

    /** Thaws what is frozen, starts what is down, and returns when everything is ready. */
    public void heal() {
        parts.all().forEach(Instance::thaw);
        parts.start(ready -> {});
        parts.awaitClassArchives();
    }

    @Override
    public void close() {
        scratch.close();
    }

    private Tuning tune(Part part, Builder wanted) {
        var settings = new Settings();
        if (part.hasDatabase()) {
            keys.forEach((role, key) -> settings.key(role, role, key));
        } else if (part == Part.DASHBOARD) {
            settings.user("viewer", "viewer", password("viewer"));
        }
        return new Tuning(
                settings.setAll(wanted.settings.getOrDefault(part, new Settings())),
                wanted.jvmFlags.getOrDefault(part, List.of()),
                wanted.fullSpeed,
                true,
                wanted.classPaths.getOrDefault(part, List.of()));
    }

    /** Says what an installation is made of. */
    public static final class Builder {

        private final Map<Part, Integer> instances = new EnumMap<>(
                Map.of(Part.POSTGRES, 1, Part.RABBITMQ, 1, Part.ORDER_SERVICE, 1, Part.DELIVERY_SERVICE, 1));
        private final Map<Part, Settings> settings = new EnumMap<>(Part.class);
        private final Map<Part, List<String>> jvmFlags = new EnumMap<>(Part.class);
        private final Map<Part, List<Path>> classPaths = new EnumMap<>(Part.class);
        private final Map<Part, IntUnaryOperator> detours = new EnumMap<>(Part.class);
        private Build build = Build.LATEST;
        private boolean fullSpeed;

        private Builder() {}

        public Builder transport(Transport transport) {
            return instances(Part.RABBITMQ, transport == Transport.RABBITMQ ? 1 : 0);
        }

        /** With the sandbox, labels and text messages come from it. With Redis, sales go through it. */
        public Builder with(Part... more) {
            Stream.of(more).forEach(part -> instances.putIfAbsent(part, 1));
            return this;
        }

        /** Zero leaves the part out. The other parts call only the first instance. */
        public Builder instances(Part part, int count) {
            if (count < 0 || (count > 1 && !part.usesSpring())) {
                throw new IllegalArgumentException("There cannot be %d instances of %s".formatted(count, part));
            }
            instances.put(part, count);
            instances.remove(part, 0);
            return this;
        }

        /** A Spring property for every instance of the part, or a {@code SANDBOX_*} variable. */
        public Builder set(Part part, String name, Object value) {
            settings.computeIfAbsent(part, absent -> new Settings()).set(name, value);
            return this;
        }

        /** They follow the defaults, such as a heap of 384 MB, and so replace them. */
        public Builder jvmFlags(Part part, String... flags) {
            jvmFlags.computeIfAbsent(part, absent -> new ArrayList<>()).addAll(List.of(flags));
            return this;
        }

        /** A folder or jar that follows the part's own classes, for code that the product must not hold. */
        public Builder classPath(Part part, Path entry) {
            classPaths.computeIfAbsent(part, absent -> new ArrayList<>()).add(entry);
            return this;
        }

        /** The JVMs are set for throughput as under {@code waybill up}, and not for a quick start. */
        public Builder fullSpeed() {
            fullSpeed = true;
            return this;
        }

        /** Runs the jars of another built checkout or unpacked archive, with this one's wiring and JVM flags. */
        public Builder jarsOf(Path root) {
            build = new Build(root.toAbsolutePath(), false);
            return this;
        }

        /** The other parts reach this one through a proxy on loopback. The function gets the real port, once. */
        public Builder reach(Part part, IntUnaryOperator portOfProxy) {
            detours.put(part, portOfProxy);
            return this;
        }

        /** Nothing runs yet. */
        public Installation build() {
            return new Installation(this);
        }

        /** Returns when every part is ready. Throws {@link ServerUnavailable} if a server cannot be had. */
        public Installation start() {
            var installation = build();
            try {
                installation.heal();
                return installation;
            } catch (RuntimeException e) {
                installation.close();
                throw e;
            }
        }
    }
}
