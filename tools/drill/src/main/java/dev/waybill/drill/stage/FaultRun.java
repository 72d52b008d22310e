package dev.waybill.drill.stage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Injects faults up to three at a time, and returns when all are healed. One that must wait is overtaken. */
public final class FaultRun {
    private static final int AT_ONCE = 3;
    /** Lets some work through between faults, so that the next one has something to hit. */
    private static final Duration GAP = Duration.ofMillis(400);

    private final List<Fault.Planned> plan;
    private final Consumer<String> progress;
    private final List<Fault> inPlace = new ArrayList<>();

    public FaultRun(List<Fault.Planned> plan, Consumer<String> progress) {
        this.plan = plan;
        this.progress = progress;
    }

    public void run() throws InterruptedException {
        List<CompletableFuture<Void>> started = new ArrayList<>();
        List<Fault.Planned> waiting = new ArrayList<>(plan);
        while (!waiting.isEmpty()) {
            Thread.sleep(GAP.toMillis());
            if (started.stream().anyMatch(CompletableFuture::isCompletedExceptionally)) {
                break;
            }
            Fault.Planned next = takeNext(waiting);
            progress.accept("%4d/%d %s for %.1f s"
                    .formatted(
                            started.size() + 1,
                            plan.size(),
                            next.fault().name(),
                            next.lasts().toMillis() / 1000.0));
            started.add(CompletableFuture.supplyAsync(next.fault().inject(), FaultRun::onNewThread)
                    .thenAcceptAsync(
                            Runnable::run,
                            CompletableFuture.delayedExecutor(
                                    next.lasts().toMillis(), TimeUnit.MILLISECONDS, FaultRun::onNewThread))
                    .whenComplete((healed, failure) -> release(next.fault())));
        }
        CompletableFuture.allOf(started.toArray(CompletableFuture<?>[]::new)).join();
    }

    private synchronized Fault.Planned takeNext(List<Fault.Planned> waiting) throws InterruptedException {
        while (true) {
            Optional<Fault.Planned> next =
                    waiting.stream().limit(AT_ONCE).filter(this::fits).findFirst();
            if (next.isPresent()) {
                waiting.remove(next.get());
                inPlace.add(next.get().fault());
                return next.get();
            }
            wait();
        }
    }

    private boolean fits(Fault.Planned next) {
        return inPlace.size() < AT_ONCE && inPlace.stream().noneMatch(next.fault()::excludes);
    }

    private synchronized void release(Fault fault) {
        inPlace.remove(fault);
        notifyAll();
    }

    private static void onNewThread(Runnable task) {
        new Thread(task, "fault").start();
    }
}
