/** What the two kinds of store have in common: products, orders, and a shopkeeper who changes them. */
@NullMarked
package dev.waybill.sandbox.store;

import org.jspecify.annotations.NullMarked;
