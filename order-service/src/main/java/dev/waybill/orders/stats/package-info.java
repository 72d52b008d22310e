@NullMarked
package dev.waybill.orders.stats;

import org.jspecify.annotations.NullMarked;
