/** Removes the copies of a customer's details that lie outside the shipment's row. */
@NullMarked
package dev.waybill.delivery.erasure;

import org.jspecify.annotations.NullMarked;
