/** Adds, changes and removes people and API keys, and checks passwords. */
@NullMarked
package dev.waybill.orders.people;

import org.jspecify.annotations.NullMarked;
