/** Shopify, through its GraphQL Admin API. */
@NullMarked
package dev.waybill.orders.store.shopify;

import org.jspecify.annotations.NullMarked;
