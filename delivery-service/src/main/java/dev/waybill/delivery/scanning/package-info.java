/** What people report of a parcel's way, and what follows when nobody does. */
@NullMarked
package dev.waybill.delivery.scanning;

import org.jspecify.annotations.NullMarked;
