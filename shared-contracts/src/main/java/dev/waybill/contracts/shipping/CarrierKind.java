package dev.waybill.contracts.shipping;

import dev.waybill.contracts.WireName;

/** Who makes a method's labels. */
public enum CarrierKind implements WireName {
    OWN_FLEET,
    EASYPOST
}
