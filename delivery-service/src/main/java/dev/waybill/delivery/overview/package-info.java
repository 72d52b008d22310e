@NullMarked
package dev.waybill.delivery.overview;

import org.jspecify.annotations.NullMarked;
