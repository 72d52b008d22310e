@NullMarked
package dev.waybill.dashboard.packing;

import org.jspecify.annotations.NullMarked;
