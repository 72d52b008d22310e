package dev.waybill.benchmarks.drill;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Injects faults in their order, up to three at a time, and returns when all are healed. */
final class FaultRun {
    private static final int AT_ONCE = 3;
    /** Lets some work through between faults, so that the next one has something to hit. */
    private static final Duration GAP = Duration.ofMillis(400);

    private final List<Fault.Planned> plan;
    private final Consumer<String> progress;
    private final List<Fault> inPlace = new ArrayList<>();

    FaultRun(List<Fault.Planned> plan, Consumer<String> progress) {
        this.plan = plan;
        this.progress = progress;
    }

    void run() throws InterruptedException {
        List<CompletableFuture<Void>> started = new ArrayList<>();
        for (Fault.Planned next : plan) {
            Thread.sleep(GAP.toMillis());
            if (started.stream().anyMatch(CompletableFuture::isCompletedExceptionally)) {
                break;
            }
            makeRoomFor(next.fault());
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

    private synchronized void makeRoomFor(Fault fault) throws InterruptedException {
        while (inPlace.size() == AT_ONCE || inPlace.stream().anyMatch(fault::excludes)) {
            wait();
        }
        inPlace.add(fault);
    }

    private synchronized void release(Fault fault) {
        inPlace.remove(fault);
        notifyAll();
    }

    private static void onNewThread(Runnable task) {
        new Thread(task, "fault").start();
    }
}
