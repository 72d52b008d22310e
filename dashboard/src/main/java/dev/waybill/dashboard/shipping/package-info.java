@NullMarked
package dev.waybill.dashboard.shipping;

import org.jspecify.annotations.NullMarked;
