package dev.waybill.servicekit.idempotency;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A {@code POST} whose repeat changes nothing even without a key, and which mostly refuses. Its key is not claimed: it
 * is read before the route runs, and stored after a success. So a crowd that is refused writes nothing.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface SafeToRepeat {}
