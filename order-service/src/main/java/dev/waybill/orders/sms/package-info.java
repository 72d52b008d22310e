@NullMarked
package dev.waybill.orders.sms;

import org.jspecify.annotations.NullMarked;
