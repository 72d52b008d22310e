@NullMarked
package dev.waybill.dashboard.page;

import org.jspecify.annotations.NullMarked;
