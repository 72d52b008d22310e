/** Hears where parcels are, and finds the messages that were lost on either way. */
@NullMarked
package dev.waybill.orders.reconcile;

import org.jspecify.annotations.NullMarked;
