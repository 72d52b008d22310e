/** A stand-in for Twilio. */
@NullMarked
package dev.waybill.sandbox.sms;

import org.jspecify.annotations.NullMarked;
