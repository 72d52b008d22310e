/** Draws a 4x6 inch shipping label as a PDF. */
@NullMarked
package dev.waybill.delivery.label;

import org.jspecify.annotations.NullMarked;
