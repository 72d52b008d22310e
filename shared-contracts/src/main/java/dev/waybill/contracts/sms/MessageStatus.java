package dev.waybill.contracts.sms;

import dev.waybill.contracts.WireName;

/** Where a text message stands. */
public enum MessageStatus implements WireName {
    /** In a campaign, and not yet given a job. */
    WAITING,
    QUEUED,
    /** The provider may have it. Only the provider's word moves it on. */
    SENDING,
    SENT,
    DELIVERED,
    FAILED,
    SKIPPED,
    /** The provider could not say whether it has it, so a person decides. */
    UNKNOWN;

    public boolean needsJob() {
        return this == QUEUED || this == SENDING;
    }
}
