/** Tells the people who hold work apart, also from an earlier person of the same name. */
@NullMarked
package dev.waybill.delivery.staff;

import org.jspecify.annotations.NullMarked;
