/** Round trips: from posting an order until the order service knows its label. */
@NullMarked
package dev.waybill.benchmarks.orders;

import org.jspecify.annotations.NullMarked;
