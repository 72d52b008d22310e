package dev.waybill.servicekit.idempotency;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.idempotency.Turns.Claim;
import jakarta.servlet.http.HttpServletRequest;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.util.function.ThrowingSupplier;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.async.DeferredResult;
import org.springframework.web.context.request.async.DeferredResultProcessingInterceptor;
import org.springframework.web.context.request.async.WebAsyncUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.mvc.method.annotation.ServletInvocableHandlerMethod;

/**
 * One call of a {@code POST} route. The key comes into play after the body has been read and checked, and is done with
 * before the reply is sent, so no transaction waits for a client.
 */
final class KeyedCall extends ServletInvocableHandlerMethod {

    private record Returned(@Nullable Object value) {}

    private record Request(NativeWebRequest web, Once once) {}

    private final Keeping keeping;
    private final Turns turns;
    private final ReplyJson json;
    private @Nullable Request request;

    KeyedCall(HandlerMethod route, Keeping keeping, Turns turns, ReplyJson json) {
        super(route);
        this.keeping = keeping;
        this.turns = turns;
        this.json = json;
    }

    @Override
    public @Nullable Object invokeForRequest(
            NativeWebRequest web, @Nullable ModelAndViewContainer container, @Nullable Object... provided)
            throws Exception {
        HttpServletRequest http = requireNonNull(web.getNativeRequest(HttpServletRequest.class));
        // Keys are each API key's own, and a provider's callback has none.
        if (http.getAttribute(Caller.ATTRIBUTE) == null) {
            return super.invokeForRequest(web, container, provided);
        }
        request = new Request(web, new Once(http, turns, json));
        return super.invokeForRequest(web, container, request.once());
    }

    @Override
    protected @Nullable Object doInvoke(@Nullable Object... arguments) throws Exception {
        if (request == null || request.once().name() == null) {
            return super.doInvoke(arguments);
        }
        Once once = request.once();
        once.setBody(bodyAmong(arguments));
        if (keeping == Keeping.BY_ITSELF) {
            return super.doInvoke(arguments);
        }
        NativeWebRequest web = request.web();
        ThrowingSupplier<Returned> route = () -> successful(super.doInvoke(arguments));
        try {
            IdempotencyKey key = once.nextStep();
            Returned returned = switch (keeping) {
                case IN_STEPS -> turns.claimOnce(key, this::replay, claim -> runInSteps(route, claim, web));
                case AFTERWARDS -> turns.outOfTurn(key, route);
                default -> turns.commitOnce(key, this::replay, route, done -> write(done.value()));
            };
            return returned.value();
        } catch (Unsuccessful refused) {
            return refused.reply;
        }
    }

    private Returned runInSteps(Supplier<Returned> route, Claim claim, NativeWebRequest web) {
        try {
            Returned returned = route.get();
            if (returned.value() instanceof DeferredResult<?>) {
                WebAsyncUtils.getAsyncManager(web).registerDeferredResultInterceptor(claim, new AnswerLater(claim));
            } else {
                claim.answer(write(returned.value()));
            }
            return returned;
        } catch (RuntimeException | Error failure) {
            claim.release();
            throw failure;
        }
    }

    private @Nullable Object bodyAmong(@Nullable Object[] arguments) {
        for (MethodParameter parameter : getMethodParameters()) {
            if (parameter.hasParameterAnnotation(RequestBody.class)) {
                return arguments[parameter.getParameterIndex()];
            }
        }
        return null;
    }

    private Returned replay(String stored) {
        return new Returned(json.readReply(stored));
    }

    private @Nullable String write(@Nullable Object value) {
        return json.writeReply(
                value instanceof ResponseEntity<?> whole
                        ? whole
                        : ResponseEntity.status(requireNonNullElse(getResponseStatus(), HttpStatus.OK))
                                .body(value));
    }

    private static Returned successful(@Nullable Object value) {
        if (value instanceof ResponseEntity<?> reply && reply.getStatusCode().isError()) {
            throw new Unsuccessful(reply);
        }
        return new Returned(value);
    }

    /** Lets a refusal that was returned leave the key unused, as one that is thrown does. */
    private static final class Unsuccessful extends RuntimeException {

        private final transient ResponseEntity<?> reply;

        Unsuccessful(ResponseEntity<?> reply) {
            super(null, null, false, false);
            this.reply = reply;
        }
    }

    private final class AnswerLater implements DeferredResultProcessingInterceptor {

        private final Claim claim;

        AnswerLater(Claim claim) {
            this.claim = claim;
        }

        @Override
        public <T> void postProcess(NativeWebRequest web, DeferredResult<T> deferred, @Nullable Object result) {
            if (!(result instanceof Throwable)) {
                claim.answer(write(result));
            }
        }

        @Override
        public <T> void afterCompletion(NativeWebRequest web, DeferredResult<T> deferred) {
            claim.release();
        }
    }
}
