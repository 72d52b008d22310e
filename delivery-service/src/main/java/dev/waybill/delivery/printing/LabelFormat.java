package dev.waybill.delivery.printing;

import dev.waybill.contracts.WireName;

/** What a label is printed from. */
public enum LabelFormat implements WireName {
    PDF,
    ZPL
}
