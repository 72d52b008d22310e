package dev.waybill.launcher.command;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Parts;
import dev.waybill.launcher.Plan;
import dev.waybill.servers.Home;
import dev.waybill.servers.Patience;
import dev.waybill.servers.Ports;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.Redis;
import dev.waybill.servers.ServerFailure;
import java.nio.file.Files;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;

/**
 * Deletes Redis's data, which would be out of date if it came into use again. Buyers who were admitted to a sale, and
 * whom only Redis knows, first get their orders.
 */
final class RetireRedis {

    private static final Duration LONGEST_STALL = Duration.ofMinutes(2);

    private final Parts parts;
    private final Redis redis;

    /** The order service runs on the new transport, and on a port where no further buyer finds it. */
    RetireRedis(Home home, Plan next) {
        var ports = new EnumMap<Part, List<Integer>>(next.ports());
        ports.put(Part.REDIS, List.of(Ports.free()));
        ports.put(Part.ORDER_SERVICE, List.of(Ports.free()));
        var plan = new Plan(ports, next.secrets());
        this.parts = Homes.open(home, plan);
        this.redis = new Redis(home, plan.endpoint(Part.REDIS));
    }

    /** While nothing else runs. It leaves nothing running, and deletes nothing if it fails. */
    void run() {
        var data = parts.home().data(redis.name());
        if (Files.notExists(data)) {
            return;
        }
        try {
            parts.first(Part.REDIS).start();
            placeWaitingOrders();
        } catch (ServerFailure e) {
            throw new ServerFailure("""
                    %s
                    The transport stays as it is, because Redis may hold buyers who have no order yet.
                    To switch without them, delete %s.""".formatted(e.getMessage(), data));
        } finally {
            stop();
        }
        PrivateFiles.delete(data);
    }

    void stop() {
        parts.stop(parts.all());
    }

    private void placeWaitingOrders() {
        long waiting = redis.streamEntries();
        if (waiting > 0) {
            System.out.printf("Placing the orders of %d buyers who were admitted to a sale%n", waiting);
            parts.first(Part.POSTGRES).start();
            parts.first(Part.ORDER_SERVICE).start();
        }
        while (waiting > 0) {
            long before = waiting;
            if (!Patience.await(LONGEST_STALL, () -> redis.streamEntries() < before)) {
                throw new ServerFailure("The orders of %d buyers were not placed. See %s"
                        .formatted(before, parts.first(Part.ORDER_SERVICE).log()));
            }
            waiting = redis.streamEntries();
        }
    }
}
