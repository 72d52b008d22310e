@NullMarked
package dev.waybill.orders.sale;

import org.jspecify.annotations.NullMarked;
