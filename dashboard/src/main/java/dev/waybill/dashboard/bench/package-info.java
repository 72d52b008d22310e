/** The packer's bench: one field, which takes a barcode reader, a scale and a few letters. */
@NullMarked
package dev.waybill.dashboard.bench;

import org.jspecify.annotations.NullMarked;
