/** Gives arriving units to the orders that wait for them, and lists what is missing. */
@NullMarked
package dev.waybill.orders.backorder;

import org.jspecify.annotations.NullMarked;
