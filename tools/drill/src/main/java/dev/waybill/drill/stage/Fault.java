package dev.waybill.drill.stage;

import dev.waybill.launcher.Part;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * One way to break a part.
 *
 * @param target the instance, which suffers one fault at a time
 * @param inject breaks it, and returns what heals it
 * @param restartsAService whether healing starts a service, which needs its database to start
 * @param forgetsOrders whether it takes the order database back in time
 */
public record Fault(
        String name,
        Part part,
        String target,
        boolean restartsAService,
        boolean forgetsOrders,
        Supplier<Runnable> inject) {

    public Fault(String name, Part part, String target, boolean restartsAService, Supplier<Runnable> inject) {
        this(name, part, target, restartsAService, false, inject);
    }

    /** The target of a fault that strikes every server. */
    public static final String ALL_SERVERS = "servers";

    /** A fault and how long it is left in place. */
    public record Planned(Fault fault, Duration lasts) {}

    boolean excludes(Fault other) {
        return target.equals(other.target) || needsOutOfTheWay(other) || other.needsOutOfTheWay(this);
    }

    private boolean needsOutOfTheWay(Fault other) {
        return (restartsAService && other.part == Part.POSTGRES)
                || (target.equals(ALL_SERVERS) && other.part.isServer());
    }
}
