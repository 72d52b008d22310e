@NullMarked
package dev.waybill.orders.webhook;

import org.jspecify.annotations.NullMarked;
