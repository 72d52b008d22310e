/** Labels and papers that nobody could take for real ones. */
@NullMarked
package dev.waybill.sandbox.carrier.print;

import org.jspecify.annotations.NullMarked;
