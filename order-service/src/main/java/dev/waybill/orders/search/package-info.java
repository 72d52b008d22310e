/** The one way in which orders and products are found by what people type. */
@NullMarked
package dev.waybill.orders.search;

import org.jspecify.annotations.NullMarked;
