/** The sheets with which parcels are handed over to their carriers. */
@NullMarked
package dev.waybill.delivery.manifest;

import org.jspecify.annotations.NullMarked;
