@NullMarked
package dev.waybill.dashboard.dispatch;

import org.jspecify.annotations.NullMarked;
