package dev.waybill.dashboard.sms;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;

/**
 * One text to many customers.
 *
 * @param counts its messages by their status
 */
record Campaign(
        UUID id,
        String name,
        String text,
        String status,
        long recipients,
        Map<String, Long> counts,
        String createdBy,
        Instant createdAt) {

    public long count(String messageStatus) {
        return counts.getOrDefault(messageStatus, 0L);
    }

    public long unsent() {
        return count("waiting") + count("queued") + count("sending");
    }

    public boolean over() {
        return status.equals("done") || status.equals("cancelled");
    }
}
