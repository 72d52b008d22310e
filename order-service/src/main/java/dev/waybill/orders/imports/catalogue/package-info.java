/** Reads rows as products: a shop's own list, and the product exports of Shopify and WooCommerce. */
@NullMarked
package dev.waybill.orders.imports.catalogue;

import org.jspecify.annotations.NullMarked;
