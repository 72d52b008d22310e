/** What a person at the bench decides about one parcel. */
@NullMarked
package dev.waybill.delivery.packing;

import org.jspecify.annotations.NullMarked;
