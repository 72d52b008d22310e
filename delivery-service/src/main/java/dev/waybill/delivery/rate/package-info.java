/** Which of a carrier's rates is bought. */
@NullMarked
package dev.waybill.delivery.rate;

import org.jspecify.annotations.NullMarked;
