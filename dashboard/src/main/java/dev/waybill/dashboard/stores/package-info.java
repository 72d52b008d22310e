@NullMarked
package dev.waybill.dashboard.stores;

import org.jspecify.annotations.NullMarked;
