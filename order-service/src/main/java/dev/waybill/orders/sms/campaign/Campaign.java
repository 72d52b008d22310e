package dev.waybill.orders.sms.campaign;

import dev.waybill.contracts.sms.CampaignFilter;
import dev.waybill.contracts.sms.CampaignStatus;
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
        boolean prepared,
        @Nullable String cursor,
        String createdBy,
        Instant createdAt) {

    /** The status after a pause, a resume or a cancel. Each is safe to repeat. */
    CampaignStatus steeredTo(CampaignStatus wanted) {
        return wanted == CampaignStatus.SENDING && !prepared ? CampaignStatus.PREPARING : wanted;
    }
}
