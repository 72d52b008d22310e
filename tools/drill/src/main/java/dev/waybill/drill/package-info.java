/** The crash drill: customers, faults, and a check of what is left when all is healed. */
@NullMarked
package dev.waybill.drill;

import org.jspecify.annotations.NullMarked;
