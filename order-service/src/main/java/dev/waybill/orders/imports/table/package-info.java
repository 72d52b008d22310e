/** Turns the bytes of a CSV file or a workbook into a header and numbered rows, in bounded memory. */
@NullMarked
package dev.waybill.orders.imports.table;

import org.jspecify.annotations.NullMarked;
