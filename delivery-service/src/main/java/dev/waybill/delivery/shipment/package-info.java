/** One shipment for each parcel: its life cycle and its storage. Knows no carrier by name. */
@NullMarked
package dev.waybill.delivery.shipment;

import org.jspecify.annotations.NullMarked;
