/** The papers that parcels are picked and packed from. */
@NullMarked
package dev.waybill.delivery.slip;

import org.jspecify.annotations.NullMarked;
