/** Writes orders as CSV or as a workbook, in the layout that can be imported again. */
@NullMarked
package dev.waybill.orders.export;

import org.jspecify.annotations.NullMarked;
