@NullMarked
package dev.waybill.servicekit.stats;

import org.jspecify.annotations.NullMarked;
