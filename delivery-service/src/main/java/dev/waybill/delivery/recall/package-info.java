/** Calls back the boxes whose orders were cancelled or changed after they were packed, or their labels printed. */
@NullMarked
package dev.waybill.delivery.recall;

import org.jspecify.annotations.NullMarked;
