package dev.waybill.contracts.store;

import dev.waybill.contracts.WireName;

/** What a store runs on. */
public enum StoreKind implements WireName {
    WOOCOMMERCE,
    SHOPIFY
}
