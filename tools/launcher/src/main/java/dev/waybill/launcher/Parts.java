package dev.waybill.launcher;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.waybill.servers.Daemon;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Redis;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.postgres.Databases;
import dev.waybill.servers.postgres.Postgres;
import dev.waybill.servers.rabbitmq.RabbitMq;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The instances of one home, and the order in which they start and stop. */
public final class Parts {

    private final Home home;
    private final Plan plan;
    private final List<Instance> instances = new ArrayList<>();
    private final List<JavaPart> javaParts = new ArrayList<>();
    private volatile boolean stopping;

    Parts(Home home, Plan plan, Function<Part, Endpoint> reach, Function<Part, Tuning> tuning, Build build) {
        this.home = home;
        this.plan = plan;
        var wiring = new Wiring(plan, Endpoint.LOOPBACK, reach);
        plan.ports().forEach((part, ports) -> {
            for (int i = 0; i < ports.size(); i++) {
                var name = i == 0 ? part.toString() : part + "-" + (i + 1);
                Daemon daemon = switch (part) {
                    case POSTGRES -> new Postgres(home, plan.endpoint(part));
                    case RABBITMQ -> new RabbitMq(home, plan.endpoint(part));
                    case REDIS -> new Redis(home, plan.endpoint(part));
                    case TRAFFIC -> new TrafficPart(home, wiring);
                    default -> new JavaPart(home, name, ports.get(i), part, wiring, () -> tuning.apply(part), build);
                };
                if (daemon instanceof JavaPart java) {
                    javaParts.add(java);
                }
                instances.add(
                        new Instance(part, daemon, home, part == Part.POSTGRES ? this::createDatabases : () -> {}));
            }
        });
    }

    public Home home() {
        return home;
    }

    public Plan plan() {
        return plan;
    }

    public List<Instance> all() {
        return List.copyOf(instances);
    }

    List<Instance> of(Part part) {
        return those(it -> it.part() == part);
    }

    public Instance first(Part part) {
        return of(part).stream()
                .findFirst()
                .orElseThrow(() -> new ServerFailure("The installation in %s has no %s. Its parts are %s."
                        .formatted(
                                home.root(),
                                part,
                                plan.parts().stream().map(Part::toString).collect(joining(", ")))));
    }

    public List<Instance> running() {
        return those(Instance::isRunning);
    }

    public boolean isStopping() {
        return stopping;
    }

    /**
     * Starts them side by side, and returns when all are ready. Only the databases must be there first: a service waits
     * out a broker that comes late as it does any outage.
     */
    public void start(Consumer<Instance> whenReady) {
        Consumer<Instance> start = instance -> {
            instance.start();
            whenReady.accept(instance);
        };
        var tasks = new ArrayList<Runnable>();
        tasks.add(() -> {
            of(Part.POSTGRES).forEach(start);
            sideBySide(those(it -> it.part().hasDatabase()), start);
        });
        those(it -> it.part() != Part.POSTGRES
                        && it.part() != Part.TRAFFIC
                        && !it.part().hasDatabase())
                .forEach(it -> tasks.add(() -> start.accept(it)));
        sideBySide(tasks, Runnable::run);
        of(Part.TRAFFIC).forEach(start);
    }

    /** Making one takes a processor for up to a minute, which would disturb a test or a measurement. */
    void awaitClassArchives() {
        javaParts.forEach(JavaPart::awaitClassArchive);
    }

    /** Each part is stopped while what it needs to finish its work still runs. A start under way launches no more. */
    public void stop(Collection<Instance> which) {
        stopping = true;
        instances.forEach(Instance::retire);
        javaParts.forEach(JavaPart::abandonClassArchive);
        var stages = which.stream().collect(groupingBy(it -> stopStage(it.part()), TreeMap::new, Collectors.toList()));
        stages.values().forEach(stage -> sideBySide(stage, Instance::stop));
    }

    private static int stopStage(Part part) {
        return part == Part.TRAFFIC ? 0 : part.usesSpring() ? 1 : 2;
    }

    private void createDatabases() {
        Wiring.DATABASES.forEach(new Databases(plan.endpoint(Part.POSTGRES))::createIfAbsent);
    }

    private List<Instance> those(Predicate<Instance> wanted) {
        return instances.stream().filter(wanted).toList();
    }

    /** Waits for all of them even if one fails, so that nothing is still starting when the caller cleans up. */
    private static <T> void sideBySide(List<T> items, Consumer<T> action) {
        var work = items.stream()
                .map(item -> CompletableFuture.runAsync(() -> action.accept(item), task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new);
        try {
            CompletableFuture.allOf(work).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
