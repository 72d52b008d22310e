/** A stand-in for EasyPost, Twilio, WooCommerce and Shopify, which fails on request. */
@NullMarked
package dev.waybill.sandbox;

import org.jspecify.annotations.NullMarked;
