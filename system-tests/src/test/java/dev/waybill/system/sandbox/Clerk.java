package dev.waybill.system.sandbox;

import static dev.waybill.system.Site.eventually;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.io.UncheckedIOException;
import java.util.UUID;
import java.util.function.Supplier;

/** Calls a service as the API asks: a request that got no reply, a 429 or a 503 is repeated, with the same key. */
record Clerk(Api service) {

    Reply get(String path) {
        return insist(() -> service.get(path));
    }

    Reply post(String path, Object body) {
        Api once = service.withHeader("Idempotency-Key", UUID.randomUUID().toString());
        return insist(() -> once.post(path, body));
    }

    private static Reply insist(Supplier<Reply> request) {
        return eventually()
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .until(request::get, reply -> !reply.asksForARepeat());
    }
}
