/** A stand-in for Shopify's GraphQL Admin API, written from its schema and its documentation. */
@NullMarked
package dev.waybill.sandbox.shopify;

import org.jspecify.annotations.NullMarked;
