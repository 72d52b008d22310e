@NullMarked
package dev.waybill.dashboard.orders;

import org.jspecify.annotations.NullMarked;
