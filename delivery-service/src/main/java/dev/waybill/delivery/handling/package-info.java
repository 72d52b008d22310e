/** The values that say how one parcel is to be shipped: its box, its goods, its price. */
@NullMarked
package dev.waybill.delivery.handling;

import org.jspecify.annotations.NullMarked;
