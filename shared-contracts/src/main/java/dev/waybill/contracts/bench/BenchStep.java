package dev.waybill.contracts.bench;

import dev.waybill.contracts.WireName;

/** What a packer has to do next with a parcel. */
public enum BenchStep implements WireName {
    CHECK,
    /** An item was scanned that does not belong in it. */
    TAKE_OUT,
    WEIGH,
    AWAIT_LABEL,
    PRINT,
    /** It is packed and its label was printed, or it has left. */
    DONE,
    /** The office has to decide something. */
    PUT_ASIDE,
    CALLED_BACK,
    /** It is cancelled, or waits. */
    WITHDRAWN;

    /** Whether it waits for nobody but its packer. */
    public boolean isUpToThePacker() {
        return isBeingFilled() || this == PRINT;
    }

    public boolean isBeingFilled() {
        return this == CHECK || this == TAKE_OUT || this == WEIGH;
    }
}
