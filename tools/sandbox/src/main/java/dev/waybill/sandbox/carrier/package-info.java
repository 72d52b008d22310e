/** A stand-in for EasyPost. */
@NullMarked
package dev.waybill.sandbox.carrier;

import org.jspecify.annotations.NullMarked;
