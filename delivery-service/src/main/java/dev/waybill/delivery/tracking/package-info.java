/** The customer's page of a parcel: its address, and the little that it may tell. */
@NullMarked
package dev.waybill.delivery.tracking;

import org.jspecify.annotations.NullMarked;
