/** The delivery service. Each package below is one feature. */
@NullMarked
package dev.waybill.delivery;

import org.jspecify.annotations.NullMarked;
