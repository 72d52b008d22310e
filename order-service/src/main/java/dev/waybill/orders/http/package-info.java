@NullMarked
package dev.waybill.orders.http;

import org.jspecify.annotations.NullMarked;
