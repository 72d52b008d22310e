/** A shipment as the delivery service's API shows it. */
@NullMarked
package dev.waybill.contracts.shipment;

import org.jspecify.annotations.NullMarked;
