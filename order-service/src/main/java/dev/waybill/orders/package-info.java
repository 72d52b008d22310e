/** The order service. Each package below is one feature. */
@NullMarked
package dev.waybill.orders;

import org.jspecify.annotations.NullMarked;
