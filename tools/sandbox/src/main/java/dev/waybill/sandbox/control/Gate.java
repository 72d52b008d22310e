package dev.waybill.sandbox.control;

import dev.waybill.sandbox.http.Rejection;
import dev.waybill.sandbox.http.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** What every call to a provider passes through: it is noted, delayed, and perhaps struck by a fault. */
public final class Gate {

    private static final int CALLS_KEPT = 200_000;

    private final Deque<Ledger.Call> calls = new ArrayDeque<>();
    private final Controls controls;

    /** How one provider words its failures. */
    public record Wording(Rejection serverError, Rejection tooManyRequests) {}

    public Gate(Controls controls) {
        this.controls = controls;
    }

    public Response pass(Operation operation, Wording wording, Supplier<Response> call) {
        return pass(operation, wording, call, call);
    }

    public Response pass(
            Operation operation, Wording wording, Supplier<Response> call, Supplier<Response> withExpiredRate) {
        note(operation);
        var fault = controls.nextFault(operation);
        if (operation != Operation.DOWNLOAD_LABEL) {
            pause(controls.currentLatency());
        }
        if (fault.isEmpty()) {
            return answer(call);
        }
        return switch (fault.get()) {
            case DROP_REQUEST -> Response.DROPPED;
            case DROP_REPLY -> after(call, Response.DROPPED);
            case SERVER_ERROR -> wording.serverError().response();
            case LATE_SERVER_ERROR -> after(call, wording.serverError().response());
            case TOO_MANY_REQUESTS -> wording.tooManyRequests().response();
            case EXPIRED_RATE -> answer(withExpiredRate);
        };
    }

    public synchronized List<Ledger.Call> calls() {
        return List.copyOf(calls);
    }

    public static void pause(Duration time) {
        try {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The sandbox is closing", e);
        }
    }

    private synchronized void note(Operation operation) {
        if (calls.size() == CALLS_KEPT) {
            calls.removeFirst();
        }
        calls.addLast(new Ledger.Call(operation, Instant.now()));
    }

    private static Response after(Supplier<Response> call, Response instead) {
        answer(call);
        return instead;
    }

    private static Response answer(Supplier<Response> call) {
        try {
            return call.get();
        } catch (Rejection rejection) {
            return rejection.response();
        }
    }
}
