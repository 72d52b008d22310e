/** Finds and lists orders for display, without a lock. */
@NullMarked
package dev.waybill.orders.lookup;

import org.jspecify.annotations.NullMarked;
