/** Tells a store which parcels have left, and when an order is complete. */
@NullMarked
package dev.waybill.orders.store.writeback;

import org.jspecify.annotations.NullMarked;
