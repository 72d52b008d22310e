/** The bodies of the delivery service's routes for methods, boxes, packing, customs, manifests and costs. */
@NullMarked
package dev.waybill.contracts.shipping;

import org.jspecify.annotations.NullMarked;
