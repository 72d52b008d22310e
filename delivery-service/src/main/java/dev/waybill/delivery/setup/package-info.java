/** The methods, boxes, address and carrier account that people edit. */
@NullMarked
package dev.waybill.delivery.setup;

import org.jspecify.annotations.NullMarked;
