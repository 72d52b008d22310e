package dev.waybill.orders.sms;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.sms.CampaignStatus;
import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.sms.SaveMessages.Change;
import dev.waybill.orders.sms.TextMessages.Standing;
import dev.waybill.orders.sms.campaign.RunCampaigns;
import dev.waybill.orders.sms.twilio.Twilio;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;

/** Hands messages to the provider, and asks about those whose outcome is not known. A job lives until its message is settled. */
@Component
class SendMessages implements BatchJobHandler {

    static final String QUEUE = "waybill.sms";

    private final TextMessages messages;
    private final SaveMessages save;
    private final HeedProvider provider;
    private final Twilio twilio;
    private final Pace pace;
    private final DatabaseClock clock;
    private final SmsSettings settings;

    SendMessages(
            TextMessages messages,
            SaveMessages save,
            HeedProvider provider,
            Twilio twilio,
            Pace pace,
            DatabaseClock clock,
            SmsSettings settings) {
        this.messages = messages;
        this.save = save;
        this.provider = provider;
        this.twilio = twilio;
        this.pace = pace;
        this.clock = clock;
        this.settings = settings;
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.of(QUEUE)
                .concurrency(4)
                .batchSize(32)
                .rateLimit(settings.perSecond(), Duration.ofSeconds(1));
    }

    @Override
    public Map<Long, Outcome> handle(List<Job> jobs) throws InterruptedException {
        if (!settings.configured()) {
            return jobs.stream().collect(toMap(Job::id, job -> Outcome.notFor(Duration.ofMinutes(1))));
        }
        Map<Long, UUID> ids = jobs.stream()
                .collect(toMap(
                        Job::id,
                        job -> StoredJson.read(job.payload(), SaveMessages.Ticket.class)
                                .messageId()));
        Map<UUID, OutgoingText> latest;
        pace.begin(jobs.size());
        try {
            latest = advance(ids.values());
        } finally {
            pace.end(jobs.size());
        }
        Map<Long, Outcome> notDone = new HashMap<>();
        ids.forEach((job, id) -> {
            OutgoingText message = latest.get(id);
            if (message != null && message.status().needsJob()) {
                notDone.put(job, Outcome.notBefore(message.sms().dueAt()));
            }
        });
        return notDone;
    }

    private Map<UUID, OutgoingText> advance(Collection<UUID> ids) throws InterruptedException {
        // Counted from before the commit, so a process that freezes here cannot send after another has begun to ask.
        long deadline = System.nanoTime() + settings.timeout().toNanos();
        Instant now = clock.now();
        Map<UUID, Standing> standings = messages.standings(ids);
        List<Change> changes = save.change(
                standings.keySet(), now, message -> takeUp(message, requireNonNull(standings.get(message.id())), now));
        Map<UUID, OutgoingText> latest = new HashMap<>();
        List<OutgoingText> toSend = new ArrayList<>();
        List<OutgoingText> toAsk = new ArrayList<>();
        for (Change change : changes) {
            OutgoingText message = change.after();
            latest.put(message.id(), message);
            if (message.sms().tries() > change.before().sms().tries()) {
                toSend.add(message);
            } else if (message.status() == MessageStatus.SENDING
                    && !message.sms().dueAt().isAfter(now)) {
                toAsk.add(message);
            }
        }
        if (!toSend.isEmpty()) {
            latest.putAll(apply(toSend, twilio.send(toSend, Duration.ofNanos(deadline - System.nanoTime()))));
        }
        if (!toAsk.isEmpty()) {
            latest.putAll(apply(
                    toAsk,
                    twilio.lookUp(
                            toAsk,
                            messages.providerIdsFor(toAsk.stream()
                                    .map(message -> message.sms().to())
                                    .toList()))));
        }
        return latest;
    }

    private OutgoingText takeUp(OutgoingText message, Standing standing, Instant now) {
        if (message.status() != MessageStatus.QUEUED) {
            return message;
        }
        if (standing.optedOut()) {
            return message.ended(MessageStatus.SKIPPED, OutgoingText.OPTED_OUT);
        }
        if (standing.switchedOff()) {
            return message.ended(MessageStatus.SKIPPED, OutgoingText.SWITCHED_OFF);
        }
        if (standing.stale()) {
            return message.ended(MessageStatus.SKIPPED, "Later news overtook it.");
        }
        if (standing.campaign() == CampaignStatus.CANCELLED) {
            return message.ended(MessageStatus.SKIPPED, RunCampaigns.CANCELLED);
        }
        Instant opening = settings.quietHours().nextOpening(message.sms().to(), now);
        if (opening.isAfter(now) || standing.campaign() == CampaignStatus.PAUSED) {
            boolean campaignRuns =
                    standing.campaign() == CampaignStatus.SENDING || standing.campaign() == CampaignStatus.PAUSED;
            return message.postponed(campaignRuns ? MessageStatus.WAITING : MessageStatus.QUEUED, opening);
        }
        return message.sending(now.plus(settings.timeout()).plus(settings.settleAfter()));
    }

    private Map<UUID, OutgoingText> apply(List<OutgoingText> tried, List<Finding> findings) {
        Instant now = clock.now();
        Map<UUID, UnaryOperator<OutgoingText>> rules = new HashMap<>();
        for (int i = 0; i < tried.size(); i++) {
            OutgoingText then = tried.get(i);
            Finding finding = findings.get(i);
            provider.heed(finding, then);
            rules.put(
                    then.id(),
                    message -> finding instanceof Finding.Taken || message.isStill(then)
                            ? after(finding, message, now)
                            : message);
        }
        return save
                .change(
                        rules.keySet(),
                        now,
                        message -> requireNonNull(rules.get(message.id())).apply(message))
                .stream()
                .map(Change::after)
                .collect(toMap(OutgoingText::id, message -> message));
    }

    private OutgoingText after(Finding finding, OutgoingText message, Instant now) {
        if (finding instanceof Finding.Taken taken) {
            return message.acknowledged(taken.receipt());
        }
        if (finding instanceof Finding.Refused refused) {
            return refused.errorCode().equals(ProviderErrors.OPTED_OUT)
                    ? message.ended(MessageStatus.SKIPPED, OutgoingText.OPTED_OUT)
                    : message.ended(MessageStatus.FAILED, ProviderErrors.explain(refused.errorCode()));
        }
        if (finding instanceof Finding.NotTaken notTaken) {
            return message.notTaken(notTaken.reason(), now);
        }
        if (finding instanceof Finding.Closed closed) {
            return message.notTaken(closed.reason(), now);
        }
        if (finding instanceof Finding.Untraceable untraceable) {
            return message.ended(MessageStatus.UNKNOWN, untraceable.reason());
        }
        return message.sms().dueAt().isAfter(now)
                ? message
                : message.postponed(MessageStatus.SENDING, now.plus(settings.settleAfter()));
    }
}
