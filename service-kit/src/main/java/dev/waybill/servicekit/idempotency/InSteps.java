package dev.waybill.servicekit.idempotency;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A {@code POST} that cannot run in one transaction, because it commits as it goes or calls another system. Its key is
 * claimed before it runs, and its reply is stored afterwards.
 *
 * <p>After a crash a repeat runs it again. So each step must either take only what is left to do, or go through
 * {@link Once#commit}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface InSteps {}
