package dev.waybill.launcher.command;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.launcher.Plan.Secret;
import dev.waybill.launcher.Wiring;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.Redis;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The first step of {@code docker compose up}: writes each container's settings into the volume that they share.
 * Secrets are generated once and kept. Every part is reached under its own name, on its usual port.
 */
final class ComposeSetup {

    private ComposeSetup() {}

    /** Takes the folder, and {@code demo} or {@code up}. */
    public static void main(String[] arguments) {
        try {
            if (arguments.length != 2 || !arguments[1].matches("demo|up")) {
                throw new ServerFailure("WAYBILL_MODE must be demo or up.");
            }
            write(new Home(Path.of(arguments[0])), arguments[1].equals("demo"));
        } catch (ServerFailure e) {
            System.err.println("waybill: " + e.getMessage());
            System.exit(1);
        }
    }

    private static void write(Home home, boolean demo) {
        var before = Plan.read(home);
        var parts = new Wish(demo, /* traffic= */ demo, /* embedded= */ false, /* switchTransport= */ false)
                .parts(home, before, Optional::empty);
        var plan = new Plan(
                parts.stream().collect(toMap(part -> part, part -> List.of(part.usualPort()))),
                before.map(Plan::secrets).orElse(Map.of()));
        plan.write(home);
        // The servers publish no port.
        EnvFile.write(home, plan, part -> !part.isServer());

        var wiring = new Wiring(plan, "0.0.0.0", part -> plan.endpoint(part, part.toString(), part.usualPort()));
        for (var part : parts) {
            if (part.usesSpring()) {
                var settings = wiring.of(part).set("server.port", part.usualPort());
                if (demo && part == Part.ORDER_SERVICE) {
                    settings.set(Wiring.ALLOWED_NETWORKS, Wiring.LOOPBACK_NETWORKS + containersNetwork());
                }
                if (part == Part.DASHBOARD) {
                    settings.set("server.tomcat.remoteip.internal-proxies", "127.0.0.0/8" + containersNetwork());
                }
                if (part == Part.DELIVERY_SERVICE) {
                    settings.set(wiring.trackingRoot(), "http://localhost:" + Part.DASHBOARD.usualPort());
                }
                PrivateFiles.write(home.root().resolve(part + ".properties"), settings.asProperties());
            } else if (!part.isServer()) {
                PrivateFiles.write(
                        home.root().resolve(part + ".env"), wiring.of(part).asLines("export %s=%s"));
            }
        }
        share(home, "postgres-password", plan.secret(Secret.POSTGRES_PASSWORD));
        share(home, "redis.conf", Redis.durableSettings(plan.secret(Secret.REDIS_PASSWORD)));
        share(
                home,
                "rabbitmq.conf",
                "default_user = %s\ndefault_pass = %s\n"
                        .formatted(Endpoint.USER, plan.secret(Secret.RABBITMQ_PASSWORD)));
        System.out.println(
                demo
                        ? Welcome.to(home, plan, wiring.url(Part.SANDBOX), /* onTerminal= */ false)
                        : "The login and the admin key: docker compose exec dashboard cat " + EnvFile.in(home));
    }

    /** The demo's stores are on it, and so is the gateway through which a proxy on the host reaches a container. */
    private static String containersNetwork() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(card -> card.getInterfaceAddresses().stream())
                    .filter(own -> own.getAddress() instanceof Inet4Address address && address.isSiteLocalAddress())
                    .map(own -> "," + own.getAddress().getHostAddress() + "/" + own.getNetworkPrefixLength())
                    .collect(joining());
        } catch (SocketException e) {
            throw new ServerFailure("Cannot tell the containers' network", e);
        }
    }

    /** The servers' images each run as a user of their own. */
    private static void share(Home home, String name, String text) {
        var file = PrivateFiles.write(home.root().resolve(name), text);
        try {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        } catch (IOException e) {
            throw new ServerFailure("Cannot share " + file, e);
        }
    }
}
