/** Keeps every batch, page and sweep within a number of bytes, where a count alone would let large rows fill the heap. */
@NullMarked
package dev.waybill.messaging.budget;

import org.jspecify.annotations.NullMarked;
