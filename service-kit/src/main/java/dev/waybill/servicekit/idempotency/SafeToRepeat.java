package dev.waybill.servicekit.idempotency;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A {@code POST} that answers a repeat by itself, so its key only guards against other content. The key is read before
 * the route runs, and stored without a reply after a success: a crowd that is refused writes nothing, and an answer that
 * was provisional is not given again once it has stopped being true.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface SafeToRepeat {}
