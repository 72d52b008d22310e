package dev.waybill.orders.sms;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One text to one number, and the rules of its life.
 *
 * <p>The provider has no idempotency key. So {@code sending} is committed before each call, and a message leaves it
 * only on the provider's word: a receipt, a refusal, or a list that lacks it.
 *
 * @param event set for an update about an order, as {@code campaignId} is for a campaign's message
 * @param parcel the sequence of the one that an update is about; null where the order's only parcel is its first
 * @param tries how often it was handed to the provider
 * @param dueAt when it may be sent or, while it is {@code sending}, asked about
 * @param droppedIds the provider's ids of the tries that it dropped. Nothing more that it says of those counts.
 */
public record TextMessage(
        UUID id,
        UUID orderId,
        @Nullable Update event,
        @Nullable Integer parcel,
        @Nullable UUID campaignId,
        String to,
        String text,
        Instant createdAt,
        MessageStatus status,
        int tries,
        Instant dueAt,
        @Nullable String providerId,
        @Nullable String error,
        @JsonIgnore List<String> droppedIds) {

    static final String OPTED_OUT = "The customer has opted out.";
    static final String SWITCHED_OFF = "This update was switched off.";

    private static final Duration LONGEST_BACKOFF = Duration.ofMinutes(5);

    public static TextMessage update(
            UUID orderId, Update event, @Nullable Integer parcel, String to, String text, Instant now) {
        return new TextMessage(
                Ids.next(),
                orderId,
                event,
                parcel,
                null,
                to,
                text,
                now,
                MessageStatus.QUEUED,
                0,
                now,
                null,
                null,
                List.of());
    }

    public static TextMessage inCampaign(UUID orderId, UUID campaignId, String to, String text, Instant now) {
        return new TextMessage(
                Ids.next(),
                orderId,
                null,
                null,
                campaignId,
                to,
                text,
                now,
                MessageStatus.WAITING,
                0,
                now,
                null,
                null,
                List.of());
    }

    public TextMessage postponed(MessageStatus next, Instant until) {
        return with(next, tries, until, providerId, error);
    }

    TextMessage sending(Instant askAt) {
        return with(MessageStatus.SENDING, tries + 1, askAt, null, null);
    }

    /** Whether this is still the try that was under way then. News of an earlier try must not touch a later one. */
    boolean isStill(TextMessage then) {
        return status == MessageStatus.SENDING && tries == then.tries;
    }

    /** The provider does not have it, so it is safe to send again. */
    TextMessage notTaken(String reason, Instant now) {
        Duration backoff = Collections.min(List.of(Duration.ofMillis(250L << Math.min(tries, 20)), LONGEST_BACKOFF));
        return with(MessageStatus.QUEUED, tries, now.plus(backoff), null, reason);
    }

    public TextMessage ended(MessageStatus end, String reason) {
        return with(end, tries, dueAt, providerId, reason);
    }

    TextMessage acknowledged(Receipt receipt) {
        if (droppedIds.contains(receipt.providerId())) {
            return this;
        }
        if (receipt.wasDropped()) {
            return dropped(receipt);
        }
        if (providerId != null && !receipt.outweighs(status)) {
            return this;
        }
        return with(receipt.status(), tries, dueAt, receipt.providerId(), receipt.error());
    }

    /** It never reached the phone, so it is safe to send again, unless another try has got further meanwhile. */
    private TextMessage dropped(Receipt receipt) {
        boolean overtaken = providerId != null && !providerId.equals(receipt.providerId());
        if (overtaken || status == MessageStatus.DELIVERED || status == MessageStatus.SKIPPED) {
            return this;
        }
        List<String> ids = Stream.concat(droppedIds.stream(), Stream.of(receipt.providerId()))
                .toList();
        return new TextMessage(
                id,
                orderId,
                event,
                parcel,
                campaignId,
                to,
                text,
                createdAt,
                MessageStatus.QUEUED,
                tries,
                dueAt,
                null,
                receipt.error(),
                ids);
    }

    /** Its job is gone. */
    TextMessage abandoned() {
        return status == MessageStatus.SENDING
                ? ended(MessageStatus.UNKNOWN, "Its job was discarded before the provider said whether it has it.")
                : ended(MessageStatus.FAILED, "Its job failed, and was discarded.");
    }

    TextMessage retried(Instant now) {
        if (providerId != null || (status != MessageStatus.FAILED && status != MessageStatus.UNKNOWN)) {
            throw Refusal.conflict(
                    "not_retryable",
                    "Only a failed or unknown message that the provider has not acknowledged can be retried.");
        }
        return with(MessageStatus.QUEUED, tries, now, null, null);
    }

    private TextMessage with(
            MessageStatus next, int newTries, Instant due, @Nullable String newProviderId, @Nullable String newError) {
        return new TextMessage(
                id,
                orderId,
                event,
                parcel,
                campaignId,
                to,
                text,
                createdAt,
                next,
                newTries,
                due,
                newProviderId,
                newError,
                droppedIds);
    }
}
