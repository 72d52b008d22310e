/** What a customer may know of a parcel. */
@NullMarked
package dev.waybill.contracts.tracking;

import org.jspecify.annotations.NullMarked;
