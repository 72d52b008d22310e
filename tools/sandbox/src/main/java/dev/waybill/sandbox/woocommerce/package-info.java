/** A stand-in for WooCommerce's REST API, version 3. */
@NullMarked
package dev.waybill.sandbox.woocommerce;

import org.jspecify.annotations.NullMarked;
