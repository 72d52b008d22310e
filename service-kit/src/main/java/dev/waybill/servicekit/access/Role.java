package dev.waybill.servicekit.access;

import dev.waybill.contracts.WireName;

/** What a key or a person is there for. */
public enum Role implements WireName {
    /** May do everything. */
    ADMIN,
    /** The shop's back end: places, changes and reads orders. */
    SHOP,
    /** A warehouse's or a driver's program: takes jobs, prints labels and scans parcels. */
    WORKER,
    /** Reads, and changes nothing. */
    VIEWER,
    /** A person at the bench. */
    PACKER,
    /** A person on a round, who sees only its parcels. */
    DRIVER
}
