/** Turns text in any script into lines that can be drawn, and finds the fonts for it. */
@NullMarked
package dev.waybill.delivery.label.text;

import org.jspecify.annotations.NullMarked;
