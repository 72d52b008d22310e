/** One shipment for each parcel: its life cycle, its storage and its routes. Knows no carrier by name. */
@NullMarked
package dev.waybill.delivery.shipment;

import org.jspecify.annotations.NullMarked;
