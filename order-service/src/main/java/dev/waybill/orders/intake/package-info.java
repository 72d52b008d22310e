/** How orders get in: checked, told from repeats, given their stock and stored in shared commits. */
@NullMarked
package dev.waybill.orders.intake;

import org.jspecify.annotations.NullMarked;
