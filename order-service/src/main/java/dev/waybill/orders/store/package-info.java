/** What Waybill asks of any storefront, and the guarded way to reach one. */
@NullMarked
package dev.waybill.orders.store;

import org.jspecify.annotations.NullMarked;
