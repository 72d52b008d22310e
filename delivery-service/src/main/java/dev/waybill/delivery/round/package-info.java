/** The own fleet's rounds: which driver takes which parcels, and what they report from the door. */
@NullMarked
package dev.waybill.delivery.round;

import org.jspecify.annotations.NullMarked;
