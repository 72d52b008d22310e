/** Surfaces to draw on. One layout serves a PDF's page and a thermal printer's label. */
@NullMarked
package dev.waybill.delivery.label.sheet;

import org.jspecify.annotations.NullMarked;
