package dev.waybill.contracts.imports;

import dev.waybill.contracts.WireName;

/** What a file holds. */
public enum ImportLayout implements WireName {
    /** Any list of products, a store's export too. */
    PRODUCTS,
    ORDERS,
    /** Shopify's order export. */
    SHOPIFY
}
