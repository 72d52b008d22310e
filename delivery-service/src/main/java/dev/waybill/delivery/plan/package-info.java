/** Follows the order service's plans, and tells it where each parcel is. */
@NullMarked
package dev.waybill.delivery.plan;

import org.jspecify.annotations.NullMarked;
