/** What postage has cost, and what is still to come back. */
@NullMarked
package dev.waybill.delivery.spend;

import org.jspecify.annotations.NullMarked;
