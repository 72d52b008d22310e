package dev.waybill.orders.sms.campaign;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A campaign as the API shows it.
 *
 * @param counts its messages, by every status
 * @param inQuietHours how many of those that are waiting do so because it is night where they go
 * @param quietUntil when the first of these may be sent
 */
record CampaignProgress(
        @JsonUnwrapped Campaign campaign,
        long recipients,
        Map<String, Long> counts,
        long inQuietHours,
        @Nullable Instant quietUntil) {}
