/** What the rows of a file mean: the kinds of file, their columns, and how rows become an order or a product. Plain Java. */
@NullMarked
package dev.waybill.orders.imports.layout;

import org.jspecify.annotations.NullMarked;
