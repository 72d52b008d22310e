package dev.waybill.servicekit.shortcut;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.IdempotencyKey;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;

/**
 * The everyday form of a {@code POST} route. It must answer as the route's controller does, which takes every other form.
 *
 * @param route the controller's pattern, with at most one variable
 * @param role who may call it beside an admin
 */
public record Shortcut<B>(String route, Role role, Class<B> body, Answer<B> answer) {

    /** A bean that has shortcuts. */
    public interface Source {
        List<Shortcut<?>> shortcuts();
    }

    @FunctionalInterface
    public interface Answer<B> {
        /** Null, with nothing changed, leaves the call to the controller. */
        @Nullable
        ResponseEntity<?> to(Call<B> call);
    }

    /**
     * One request.
     *
     * @param variable of the path, or empty if the route has none
     * @param body read, but not validated
     */
    public record Call<B>(String variable, B body, Caller caller, IdempotencyKey.@Nullable Name key) {}

    /** Its one group is the variable. That takes only what needs no decoding. */
    Pattern paths() {
        return Pattern.compile(
                route.contains("{") ? route.replaceFirst("\\{\\w+}", "(\\\\w[\\\\w.-]*)") : route + "()");
    }

    boolean admits(Caller caller) {
        return caller.role() == role || caller.role() == Role.ADMIN;
    }
}
