package dev.waybill.launcher.command;

import dev.waybill.launcher.Distribution;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.launcher.Transport;
import dev.waybill.servers.Home;
import dev.waybill.servers.ServerFailure;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What {@code up} or {@code demo} was asked for, and the parts that follow from that and from the home's past. */
record Wish(boolean demo, boolean traffic, boolean embedded, boolean switchTransport) {

    /** The command and options that start this installation again. */
    static String commandOf(Plan plan) {
        return !plan.has(Part.SANDBOX) ? "up" : plan.has(Part.TRAFFIC) ? "demo" : "demo --no-traffic";
    }

    /** @param lacking says why RabbitMQ or Redis cannot be had, if so; it may have to fetch them to know */
    Set<Part> parts(Home home, Optional<Plan> before, Supplier<Optional<String>> lacking) {
        before.ifPresent(plan -> refuseOtherKind(home, plan));
        var parts = EnumSet.of(Part.POSTGRES, Part.ORDER_SERVICE, Part.DELIVERY_SERVICE, Part.DASHBOARD);
        if (!runsEmbedded(home, before, lacking)) {
            parts.addAll(List.of(Part.RABBITMQ, Part.REDIS));
        }
        if (demo) {
            parts.add(Part.SANDBOX);
        }
        if (traffic) {
            parts.add(Part.TRAFFIC);
        }
        return parts;
    }

    private void refuseOtherKind(Home home, Plan plan) {
        if (plan.has(Part.SANDBOX) != demo) {
            throw new ServerFailure(
                    "%s holds %s, and sample orders must not mix with real ones. Start it with `%s %s`, or set another WAYBILL_HOME."
                            .formatted(
                                    home.root(),
                                    demo ? "a real installation" : "a demo",
                                    Distribution.command(),
                                    demo ? "up" : "demo"));
        }
    }

    private boolean runsEmbedded(Home home, Optional<Plan> before, Supplier<Optional<String>> lacking) {
        if (before.isEmpty()) {
            var reason = embedded ? Optional.<String>empty() : lacking.get();
            reason.ifPresent(it -> System.out.println(it + " Going on without it."));
            return embedded || reason.isPresent();
        }
        boolean wasEmbedded = before.get().transport() == Transport.QUEUE_TABLE;
        if (embedded && !wasEmbedded && !switchTransport) {
            throw new ServerFailure(
                    "%s uses RabbitMQ as its transport. Leave out --embedded, or add --switch-transport to move it to the queue table."
                            .formatted(home.root()));
        }
        boolean willBeEmbedded = switchTransport ? embedded : wasEmbedded;
        if (!willBeEmbedded) {
            lacking.get().ifPresent(reason -> {
                throw new ServerFailure(reason + " Or run without it: --embedded --switch-transport");
            });
        }
        return willBeEmbedded;
    }
}
