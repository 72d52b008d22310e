package dev.waybill.orders.sms;

import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.contracts.sms.TextMessage;
import dev.waybill.contracts.sms.Update;
import dev.waybill.servicekit.commit.Ids;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a text message's life.
 *
 * <p>The provider has no idempotency key. So {@code sending} is committed before each call, and a message leaves it
 * only on the provider's word: a receipt, a refusal, or a list that lacks it.
 *
 * @param droppedIds the provider's ids of the tries that it dropped. Nothing more that it says of those counts.
 */
public record OutgoingText(TextMessage sms, List<String> droppedIds) {

    static final String OPTED_OUT = "The customer has opted out.";
    static final String SWITCHED_OFF = "This update was switched off.";

    private static final Duration LONGEST_BACKOFF = Duration.ofMinutes(5);

    public static OutgoingText update(
            UUID orderId, Update event, @Nullable Integer parcel, String to, String text, Instant now) {
        var sms = new TextMessage(
                Ids.next(), orderId, event, parcel, null, to, text, now, MessageStatus.QUEUED, 0, now, null, null);
        return new OutgoingText(sms, List.of());
    }

    public static OutgoingText inCampaign(UUID orderId, UUID campaignId, String to, String text, Instant now) {
        var sms = new TextMessage(
                Ids.next(), orderId, null, null, campaignId, to, text, now, MessageStatus.WAITING, 0, now, null, null);
        return new OutgoingText(sms, List.of());
    }

    public UUID id() {
        return sms.id();
    }

    public MessageStatus status() {
        return sms.status();
    }

    public OutgoingText postponed(MessageStatus next, Instant until) {
        return with(next, sms.tries(), until, sms.providerId(), sms.error());
    }

    OutgoingText sending(Instant askAt) {
        return with(MessageStatus.SENDING, sms.tries() + 1, askAt, null, null);
    }

    /** Whether this is still the try that was under way then. News of an earlier try must not touch a later one. */
    boolean isStill(OutgoingText then) {
        return status() == MessageStatus.SENDING && sms.tries() == then.sms.tries();
    }

    /** The provider does not have it, so it is safe to send again. */
    OutgoingText notTaken(String reason, Instant now) {
        Duration backoff =
                Collections.min(List.of(Duration.ofMillis(250L << Math.min(sms.tries(), 20)), LONGEST_BACKOFF));
        return with(MessageStatus.QUEUED, sms.tries(), now.plus(backoff), null, reason);
    }

    public OutgoingText ended(MessageStatus end, String reason) {
        return with(end, sms.tries(), sms.dueAt(), sms.providerId(), reason);
    }

    OutgoingText acknowledged(Receipt receipt) {
        if (droppedIds.contains(receipt.providerId())) {
            return this;
        }
        if (receipt.wasDropped()) {
            return dropped(receipt);
        }
        if (sms.providerId() != null && !receipt.outweighs(status())) {
            return this;
        }
        return with(receipt.status(), sms.tries(), sms.dueAt(), receipt.providerId(), receipt.error());
    }

    /** It never reached the phone, so it is safe to send again, unless another try has got further meanwhile. */
    private OutgoingText dropped(Receipt receipt) {
        boolean overtaken = sms.providerId() != null && !receipt.providerId().equals(sms.providerId());
        if (overtaken || status() == MessageStatus.DELIVERED || status() == MessageStatus.SKIPPED) {
            return this;
        }
        List<String> ids = Stream.concat(droppedIds.stream(), Stream.of(receipt.providerId()))
                .toList();
        return new OutgoingText(sms, ids).with(MessageStatus.QUEUED, sms.tries(), sms.dueAt(), null, receipt.error());
    }

    /** Its job is gone. */
    OutgoingText abandoned() {
        return status() == MessageStatus.SENDING
                ? ended(MessageStatus.UNKNOWN, "Its job was discarded before the provider said whether it has it.")
                : ended(MessageStatus.FAILED, "Its job failed, and was discarded.");
    }

    OutgoingText retried(Instant now) {
        return with(MessageStatus.QUEUED, sms.tries(), now, null, null);
    }

    private OutgoingText with(
            MessageStatus next, int tries, Instant dueAt, @Nullable String providerId, @Nullable String error) {
        var changed = new TextMessage(
                sms.id(),
                sms.orderId(),
                sms.event(),
                sms.parcel(),
                sms.campaignId(),
                sms.to(),
                sms.text(),
                sms.createdAt(),
                next,
                tries,
                dueAt,
                providerId,
                error);
        return new OutgoingText(changed, droppedIds);
    }
}
