/** What the shop sells, and how many of each it has. */
@NullMarked
package dev.waybill.orders.product;

import org.jspecify.annotations.NullMarked;
