package dev.waybill.contracts.sms;

import dev.waybill.contracts.WireName;

/** A campaign is {@code preparing} while its orders are read, then {@code sending}, and {@code done} when every message is settled. */
public enum CampaignStatus implements WireName {
    PREPARING,
    SENDING,
    PAUSED,
    CANCELLED,
    DONE;

    public boolean hasEnded() {
        return this == CANCELLED || this == DONE;
    }
}
