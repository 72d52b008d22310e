package dev.waybill.delivery.restore;

import dev.waybill.delivery.shipment.Shipment;

/** A carrier that remembers what it has sold. The own fleet does not. */
public interface CarrierRecords {

    /** Without an account, a search finds nothing, and that proves nothing. */
    boolean canBeAsked();

    /** Hands {@link FoundLabels} what was sold during the gap, unless that has been done. It may be run again. */
    void search() throws Exception;

    /** Has a label refunded that its shipment has no use for. Joins the caller's transaction. */
    void giveUp(Shipment shipment, String reference);
}
