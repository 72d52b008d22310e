/** An order from the moment that it is placed: its rules, its changes, and what delivery reports about it. */
@NullMarked
package dev.waybill.orders.order;

import org.jspecify.annotations.NullMarked;
