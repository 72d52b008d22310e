package dev.waybill.contracts.people;

import dev.waybill.contracts.WireName;

/** The roles that a person can have. */
public enum PersonRole implements WireName {
    ADMIN,
    VIEWER,
    PACKER,
    DRIVER
}
