/** Which parcels cross a customs border, and what is declared for them. */
@NullMarked
package dev.waybill.delivery.customs;

import org.jspecify.annotations.NullMarked;
