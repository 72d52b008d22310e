package dev.waybill.orders.sms;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.orders.order.Timeline;
import dev.waybill.orders.order.TimelineEntry;
import dev.waybill.orders.sms.campaign.Campaigns;
import dev.waybill.orders.sms.campaign.RunCampaigns;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The one place where messages change, and with them their jobs and their orders' timelines. */
@Component
public class SaveMessages {

    /** A job's payload. */
    record Ticket(UUID messageId) {}

    public record Change(OutgoingText before, OutgoingText after) {}

    private static final int UPDATE_PRIORITY = 2;
    private static final int CAMPAIGN_PRIORITY = 7;

    private final TextMessages messages;
    private final Campaigns campaigns;
    private final Timeline timeline;
    private final Jobs jobs;

    SaveMessages(TextMessages messages, Campaigns campaigns, Timeline timeline, Jobs jobs) {
        this.messages = messages;
        this.campaigns = campaigns;
        this.timeline = timeline;
        this.jobs = jobs;
    }

    /** Runs in the caller's transaction. */
    public void add(List<OutgoingText> added, Instant now) {
        List<OutgoingText> stored = messages.insert(added);
        addJobs(stored.stream().filter(message -> message.status().needsJob()));
        tell(stored.stream().map(message -> new Change(message, message)).toList(), now);
    }

    /** Applies a rule to each message under its lock. Unknown ids are left out. */
    @Transactional
    public List<Change> change(Collection<UUID> ids, Instant now, UnaryOperator<OutgoingText> rule) {
        List<Change> all = messages.lock(ids).stream()
                .map(message -> new Change(message, rule.apply(message)))
                .toList();
        List<Change> real = all.stream()
                .filter(change -> !change.after().equals(change.before()))
                .toList();
        if (!real.isEmpty()) {
            messages.update(real.stream().map(Change::after).toList());
            addJobs(real.stream()
                    .filter(change -> change.after().status().needsJob()
                            && !change.before().status().needsJob())
                    .map(Change::after));
            RunCampaigns.wake(
                    jobs,
                    real.stream()
                            .filter(SaveMessages::reopens)
                            .flatMap(change ->
                                    Stream.ofNullable(change.after().sms().campaignId()))
                            .toList());
            tell(real.stream().filter(SaveMessages::isNews).toList(), now);
        }
        return all;
    }

    private void addJobs(Stream<OutgoingText> queued) {
        jobs.add(
                SendMessages.QUEUE,
                queued.map(message -> NewJob.of(StoredJson.write(new Ticket(message.id())))
                                .runAt(message.sms().dueAt())
                                .priority(message.sms().campaignId() == null ? UPDATE_PRIORITY : CAMPAIGN_PRIORITY))
                        .toList());
    }

    /** Its campaign may have counted itself done by now. */
    private static boolean reopens(Change change) {
        MessageStatus was = change.before().status();
        return change.after().status().needsJob() && !was.needsJob() && was != MessageStatus.WAITING;
    }

    private static boolean isNews(Change change) {
        MessageStatus was = change.before().status();
        MessageStatus is = change.after().status();
        return is != was && !(was == MessageStatus.SENT && is == MessageStatus.DELIVERED);
    }

    /** The timeline gets neither the number nor the text, so it holds nothing personal. */
    private void tell(List<Change> changed, Instant now) {
        Map<UUID, String> subjects = new HashMap<>();
        List<TimelineEntry> entries = new ArrayList<>();
        for (Change change : changed) {
            OutgoingText message = change.after();
            timelineEventOf(change).ifPresent(event -> {
                String subject = message.sms().event() != null
                        ? message.sms().event().subject(message.sms().parcel())
                        : subjects.computeIfAbsent(
                                requireNonNull(message.sms().campaignId()),
                                id -> "The campaign \"" + campaigns.get(id).name() + "\"");
                entries.add(new TimelineEntry(
                        message.sms().orderId(),
                        now,
                        event,
                        message.sms().error() == null
                                ? subject + "."
                                : subject + ". " + message.sms().error(),
                        null));
            });
        }
        timeline.add(entries);
    }

    private static Optional<String> timelineEventOf(Change change) {
        OutgoingText message = change.after();
        // The timeline has said that it was sent, and must take that back.
        boolean wasSent = change.before().status() == MessageStatus.SENT;
        return switch (message.status()) {
            case SENT, DELIVERED -> Optional.of("sms_sent");
            case FAILED -> Optional.of("sms_failed");
            case UNKNOWN -> Optional.of("sms_unknown");
            case SKIPPED ->
                message.sms().campaignId() == null || wasSent ? Optional.of("sms_skipped") : Optional.empty();
            case QUEUED -> wasSent ? Optional.of("sms_held_back") : Optional.empty();
            case WAITING, SENDING -> Optional.empty();
        };
    }
}
