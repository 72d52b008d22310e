/** Admitting in Redis: its copies of the sales, and the streams that carry winners to PostgreSQL. */
@NullMarked
package dev.waybill.orders.sale.redis;

import org.jspecify.annotations.NullMarked;
