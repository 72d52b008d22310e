/** The shop's own vans as a carrier. */
@NullMarked
package dev.waybill.delivery.carrier.ownfleet;

import org.jspecify.annotations.NullMarked;
