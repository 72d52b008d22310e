package dev.waybill.contracts.sms;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A campaign as the API shows it.
 *
 * @param counts its messages, by every status
 * @param inQuietHours how many of those that are waiting do so because it is night where they go
 * @param quietUntil when the first of these may be sent
 */
public record CampaignProgress(
        UUID id,
        String name,
        String text,
        CampaignFilter filter,
        CampaignStatus status,
        String createdBy,
        Instant createdAt,
        long recipients,
        Map<String, Long> counts,
        long inQuietHours,
        @Nullable Instant quietUntil) {}
