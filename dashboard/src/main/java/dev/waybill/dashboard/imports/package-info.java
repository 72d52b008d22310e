@NullMarked
package dev.waybill.dashboard.imports;

import org.jspecify.annotations.NullMarked;
