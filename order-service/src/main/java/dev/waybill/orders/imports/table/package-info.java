/** Turns the bytes of a file into a header and numbered rows, in memory that does not depend on its size. */
@NullMarked
package dev.waybill.orders.imports.table;

import org.jspecify.annotations.NullMarked;
