/** The stores that are connected: their records, their queues, and how they are doing. */
@NullMarked
package dev.waybill.orders.store.connection;

import org.jspecify.annotations.NullMarked;
