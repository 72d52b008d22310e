@NullMarked
package dev.waybill.dashboard.sales;

import org.jspecify.annotations.NullMarked;
