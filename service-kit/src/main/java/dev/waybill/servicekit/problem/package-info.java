/** Every refusal and failure leaves as an RFC 9457 problem with a stable code. */
@NullMarked
package dev.waybill.servicekit.problem;

import org.jspecify.annotations.NullMarked;
