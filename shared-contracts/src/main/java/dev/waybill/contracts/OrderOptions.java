package dev.waybill.contracts;

import java.util.List;

/**
 * What can be done to an order now.
 *
 * @param left the units that have left, which an edit must keep
 * @param splittable the units that are still at the shop
 * @param replaceable each parcel that has left, with its units that have no replacement yet
 * @param returnable the units that were delivered, and are in no return
 * @param settling whether an edit or a split waits for old labels to be voided, and may still fail
 * @param awaitsDelivery whether the delivery service has yet to say how a change has ended
 */
public record OrderOptions(
        List<Option> actions,
        List<ParcelLine> left,
        List<ParcelLine> splittable,
        List<Replaceable> replaceable,
        List<ParcelLine> returnable,
        boolean settling,
        boolean awaitsDelivery) {

    public enum Option implements WireName {
        CANCEL,
        HOLD,
        RELEASE,
        CORRECT_ADDRESS,
        EDIT,
        SPLIT,
        RESHIP,
        RETURN,
        RECEIVE
    }

    public record Replaceable(int sequence, List<ParcelLine> lines) {}
}
