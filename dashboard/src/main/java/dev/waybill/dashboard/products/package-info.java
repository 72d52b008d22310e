@NullMarked
package dev.waybill.dashboard.products;

import org.jspecify.annotations.NullMarked;
