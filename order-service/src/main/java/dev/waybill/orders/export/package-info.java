/** Writes orders as CSV, in the layout that can be imported again. */
@NullMarked
package dev.waybill.orders.export;

import org.jspecify.annotations.NullMarked;
