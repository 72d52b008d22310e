/** Takes a store's orders, and keeps them as the store has them. */
@NullMarked
package dev.waybill.orders.store.follow;

import org.jspecify.annotations.NullMarked;
