/**
 * Brings orders and products in from CSV files and Excel workbooks.
 *
 * <p>An upload is stored as it came. A job reads it into staged rows, numbered by the order or product (the item) that
 * they belong to, and then applies the items in short transactions that also record the progress.
 */
@NullMarked
package dev.waybill.orders.imports;

import org.jspecify.annotations.NullMarked;
