@NullMarked
package dev.waybill.dashboard.attention;

import org.jspecify.annotations.NullMarked;
