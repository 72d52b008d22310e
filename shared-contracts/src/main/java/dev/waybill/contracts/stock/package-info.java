/** Products, their counts, and how those came about. */
@NullMarked
package dev.waybill.contracts.stock;

import org.jspecify.annotations.NullMarked;
