package dev.waybill.delivery.printing;

import dev.waybill.contracts.WireName;

/** What a label is printed from. */
enum LabelFormat implements WireName {
    PDF,
    ZPL
}
