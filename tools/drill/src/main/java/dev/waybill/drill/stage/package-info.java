/** The installation that is broken, and how a fault is put in place and healed. */
@NullMarked
package dev.waybill.drill.stage;

import org.jspecify.annotations.NullMarked;
