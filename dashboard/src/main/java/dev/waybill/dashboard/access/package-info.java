@NullMarked
package dev.waybill.dashboard.access;

import org.jspecify.annotations.NullMarked;
