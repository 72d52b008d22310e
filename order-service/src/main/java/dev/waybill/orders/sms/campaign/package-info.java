/** One text to many customers: whom it reaches, and how it is started, paced and stopped. */
@NullMarked
package dev.waybill.orders.sms.campaign;

import org.jspecify.annotations.NullMarked;
