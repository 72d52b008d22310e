/** The own fleet's rounds, and what their drivers report. */
@NullMarked
package dev.waybill.contracts.round;

import org.jspecify.annotations.NullMarked;
