@NullMarked
package dev.waybill.dashboard.audit;

import org.jspecify.annotations.NullMarked;
