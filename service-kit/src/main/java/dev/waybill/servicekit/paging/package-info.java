/** Lists are paged by the key of their last row, so a deep page costs the same as the first. */
@NullMarked
package dev.waybill.servicekit.paging;

import org.jspecify.annotations.NullMarked;
