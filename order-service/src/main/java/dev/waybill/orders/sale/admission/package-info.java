/** Taking a buyer's entry, and turning a winner into an order in PostgreSQL. */
@NullMarked
package dev.waybill.orders.sale.admission;

import org.jspecify.annotations.NullMarked;
