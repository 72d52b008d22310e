package dev.waybill.orders.sms.campaign;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One text to the opted-in customers of a filter of orders.
 *
 * @param prepared whether every recipient has a message; until then, {@code cursor} is how far the orders have been read
 */
public record Campaign(
        UUID id,
        String name,
        String text,
        CampaignFilter filter,
        CampaignStatus status,
        @JsonIgnore boolean prepared,
        @JsonIgnore @Nullable String cursor,
        String createdBy,
        Instant createdAt) {

    /** The status after a pause, a resume or a cancel. Each is safe to repeat. */
    CampaignStatus steeredTo(CampaignStatus wanted) {
        if (status.hasEnded() && wanted != status) {
            throw Refusal.conflict("campaign_ended", "The campaign is " + status.wireName() + ".");
        }
        return wanted == CampaignStatus.SENDING && !prepared ? CampaignStatus.PREPARING : wanted;
    }
}
