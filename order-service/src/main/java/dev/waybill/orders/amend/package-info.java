/** Changes an order after it was placed. */
@NullMarked
package dev.waybill.orders.amend;

import org.jspecify.annotations.NullMarked;
