package dev.waybill.servicekit.access;

import dev.waybill.contracts.WireName;

/** What a key is for. */
public enum Role implements WireName {
    /** May do everything. */
    ADMIN,
    /** The shop's back end: places, changes and reads orders. */
    SHOP,
    /** A warehouse's or a driver's program: takes jobs, prints labels and scans parcels. */
    WORKER,
    /** Reads, and changes nothing. */
    VIEWER
}
