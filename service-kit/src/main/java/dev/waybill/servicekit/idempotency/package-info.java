/**
 * The header {@code Idempotency-Key}. Every {@code POST} under {@code /api} honours it without asking: the route runs in
 * one transaction, which also stores its reply. A route that this does not suit is marked {@link InSteps} or
 * {@link ChangesNothing}, or declares a parameter of the type {@link Once}.
 */
@NullMarked
package dev.waybill.servicekit.idempotency;

import org.jspecify.annotations.NullMarked;
