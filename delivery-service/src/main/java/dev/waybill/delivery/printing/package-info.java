/** Hands labels to those who pack. */
@NullMarked
package dev.waybill.delivery.printing;

import org.jspecify.annotations.NullMarked;
