/** What orders do about a restore, of their own database or of delivery's. */
@NullMarked
package dev.waybill.orders.restore;

import org.jspecify.annotations.NullMarked;
