/** Removes a customer's details, on request or when they are old. */
@NullMarked
package dev.waybill.orders.erasure;

import org.jspecify.annotations.NullMarked;
