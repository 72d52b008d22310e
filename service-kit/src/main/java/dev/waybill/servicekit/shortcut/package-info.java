/** A way past Spring MVC's dispatch for the few routes that are called thousands of times a second. */
@NullMarked
package dev.waybill.servicekit.shortcut;

import org.jspecify.annotations.NullMarked;
