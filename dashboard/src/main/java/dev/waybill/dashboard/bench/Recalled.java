package dev.waybill.dashboard.bench;

import dev.waybill.contracts.bench.CallBack;

/** What to do with a box that is called back. */
record Recalled(CallBack call) {

    public String advice() {
        String label =
                call.trackingCode() == null ? "" : " Take label " + call.trackingCode() + " off and throw it away.";
        return switch (call.reason()) {
            case CANCELLED -> "The order is cancelled." + label + " Put the items back on their shelves.";
            case HELD -> "The order is on hold, or is being changed." + label + " Keep the box aside.";
            case CHANGED -> "The order has changed." + label + " Unpack the box: it is to be packed anew.";
            case RELABEL ->
                "The address or the postage has changed." + label + " The items stay, and the box gets new papers.";
        };
    }
}
