/** Brings what was stored before an upgrade into the present search. */
@NullMarked
package dev.waybill.orders.reindex;

import org.jspecify.annotations.NullMarked;
