package dev.waybill.sandbox.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Response;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Everything between a caller and one store's API: the sandbox's faults, the store's own, and its mishaps. */
public final class Door {

    private static final String WARNING =
            "<br />\n<b>Warning</b>:  Undefined array key \"id\" in <b>/var/www/html/wp-content/plugins/extras/extras.php</b> on line <b>42</b><br />\n";
    private static final Duration DRIP = Duration.ofMillis(100);
    private static final int DRIPS = 3000;
    private static final int HUGE_MB = 64;

    private final Controls controls = new Controls();
    private final Gate own = new Gate(controls);
    private final Gate shared;
    private final Tally tally = new Tally();
    private final AtomicReference<Conditions> conditions = new AtomicReference<>(Conditions.USUAL);

    Door(Gate shared) {
        this.shared = shared;
    }

    public Response pass(Request request, Operation operation, Gate.Wording wording, Supplier<Reply> call) {
        tally.count(Tally.Of.REQUESTS, 1);
        return shared.pass(operation, wording, () -> own.pass(operation, wording, () -> answer(request, call)));
    }

    public Conditions conditions() {
        return requireNonNull(conditions.get());
    }

    public Tally tally() {
        return tally;
    }

    Controls controls() {
        return controls;
    }

    void change(Conditions change) {
        conditions.updateAndGet(current -> current.after(change));
    }

    private Response answer(Request request, Supplier<Reply> call) {
        var now = conditions();
        var mishap = now.mishap().orElse(Mishap.NONE);
        return switch (mishap) {
            case DOWN -> page(503, "<h1>Briefly unavailable for scheduled maintenance.</h1>");
            case LOGIN_PAGE -> page(200, "<form method=\"post\"><input type=\"password\" name=\"pwd\"></form>");
            case REDIRECT -> redirect(request);
            default -> {
                var reply = call.get();
                var cause =
                        mishap == Mishap.PHP_WARNING || mishap == Mishap.FATAL_ERROR ? reply.prepared() : reply.json();
                boolean spared = now.onlyRepliesWith()
                        .filter(text -> !cause.toString().contains(text))
                        .isPresent();
                yield spoil(reply, spared ? Mishap.NONE : mishap);
            }
        };
    }

    private static Response spoil(Reply reply, Mishap mishap) {
        return switch (mishap) {
            case PHP_WARNING -> reply.after(WARNING);
            case FATAL_ERROR -> page(500, "<p>There has been a critical error on this website.</p>");
            case HUGE_REPLY -> padded(reply, 1 << 20, HUGE_MB, Duration.ZERO);
            case ENDLESS_REPLY -> padded(reply, 1, DRIPS, DRIP);
            default -> reply.after("");
        };
    }

    private static Response page(int status, String content) {
        return Response.of(
                status,
                "text/html; charset=UTF-8",
                ("<!DOCTYPE html><html><body>" + content + "</body></html>").getBytes(UTF_8));
    }

    private static Response redirect(Request request) {
        // The path begins "GET /KIND/NAME".
        var store = request.path().group().substring(0, request.path().end(1)).split(" ", 2)[1];
        return exchange -> {
            exchange.getResponseHeaders().set("Location", request.origin() + "/stores" + store + "/elsewhere");
            page(301, "Moved").send(exchange);
        };
    }

    private static Response padded(Reply reply, int blanks, int times, Duration pause) {
        return exchange -> {
            var padding = " ".repeat(blanks).getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(reply.status(), 0);
            for (int sent = 0; sent < times; sent++) {
                exchange.getResponseBody().write(padding);
                exchange.getResponseBody().flush();
                Gate.pause(pause);
            }
            exchange.getResponseBody().write(reply.json().toString().getBytes(UTF_8));
            exchange.close();
        };
    }
}
