/** Twilio's protocol: sending, looking a message up, and its signed callbacks. */
@NullMarked
package dev.waybill.orders.sms.twilio;

import org.jspecify.annotations.NullMarked;
