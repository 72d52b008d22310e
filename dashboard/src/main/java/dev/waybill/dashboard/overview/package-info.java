@NullMarked
package dev.waybill.dashboard.overview;

import org.jspecify.annotations.NullMarked;
