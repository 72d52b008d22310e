/** Where a person looks at a store's orders: the preview, and the problems. */
@NullMarked
package dev.waybill.orders.store.review;

import org.jspecify.annotations.NullMarked;
