/** The numbers that get no text messages, and who may change that. */
@NullMarked
package dev.waybill.orders.sms.optout;

import org.jspecify.annotations.NullMarked;
