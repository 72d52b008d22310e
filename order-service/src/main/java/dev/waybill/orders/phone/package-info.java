/** Reads and compares phone numbers, by libphonenumber. */
@NullMarked
package dev.waybill.orders.phone;

import org.jspecify.annotations.NullMarked;
