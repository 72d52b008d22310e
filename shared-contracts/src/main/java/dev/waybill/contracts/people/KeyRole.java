package dev.waybill.contracts.people;

import dev.waybill.contracts.WireName;

/** The roles that a stored API key can have. */
public enum KeyRole implements WireName {
    ADMIN,
    SHOP,
    WORKER,
    VIEWER
}
