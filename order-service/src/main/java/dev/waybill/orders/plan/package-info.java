/** Which units travel in which parcel, and the status and stock that follow. Plain Java: no clock, no database. */
@NullMarked
package dev.waybill.orders.plan;

import org.jspecify.annotations.NullMarked;
