/** Draws labels and shipping papers from plain records. It knows nothing of shipments. */
@NullMarked
package dev.waybill.delivery.label;

import org.jspecify.annotations.NullMarked;
