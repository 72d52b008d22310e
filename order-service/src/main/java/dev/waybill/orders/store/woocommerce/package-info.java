/** WooCommerce, through version 3 of its REST API. */
@NullMarked
package dev.waybill.orders.store.woocommerce;

import org.jspecify.annotations.NullMarked;
