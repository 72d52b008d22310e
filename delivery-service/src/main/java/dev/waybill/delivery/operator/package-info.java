/** What others see of a shipment, what they may do about it, and the retry of one that needs attention. */
@NullMarked
package dev.waybill.delivery.operator;

import org.jspecify.annotations.NullMarked;
