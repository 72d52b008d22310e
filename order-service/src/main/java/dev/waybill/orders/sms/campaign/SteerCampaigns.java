package dev.waybill.orders.sms.campaign;

import dev.waybill.contracts.sms.CampaignFilter;
import dev.waybill.contracts.sms.CampaignProgress;
import dev.waybill.contracts.sms.CampaignStatus;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.orders.sms.SmsSettings;
import dev.waybill.orders.sms.Wording;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** What an operator does to campaigns. */
@Component
class SteerCampaigns {

    private final Campaigns campaigns;
    private final Jobs jobs;
    private final AuditLog audit;
    private final SmsSettings settings;

    SteerCampaigns(Campaigns campaigns, Jobs jobs, AuditLog audit, SmsSettings settings) {
        this.campaigns = campaigns;
        this.jobs = jobs;
        this.audit = audit;
        this.settings = settings;
    }

    /** A name is taken for ever, so a repeated request cannot write to everybody twice. */
    @Transactional
    CampaignProgress start(String name, Wording wording, CampaignFilter filter, Caller caller) {
        if (!settings.configured()) {
            throw Refusal.conflict(
                    "sms_not_configured", "No SMS account is set. Set waybill.sms.account-sid, auth-token and from.");
        }
        UUID id = Ids.next();
        if (!campaigns.insert(id, name, wording, filter, caller.actor())) {
            throw Refusal.conflict("duplicate_name", "A campaign with this name has already been started.");
        }
        return proceed(null, id, "start", caller);
    }

    @Transactional
    CampaignProgress steer(UUID id, CampaignStatus wanted, String action, Caller caller) {
        Campaign before = campaigns.lock(id);
        if (before.status().hasEnded() && wanted != before.status()) {
            throw Refusal.conflict(
                    "campaign_ended", "The campaign is " + before.status().wireName() + ".");
        }
        campaigns.setStatus(id, before.steeredTo(wanted));
        return proceed(before, id, action, caller);
    }

    private CampaignProgress proceed(@Nullable Campaign before, UUID id, String action, Caller caller) {
        RunCampaigns.wake(jobs, List.of(id));
        Campaign after = campaigns.get(id);
        audit.record(
                caller,
                "campaign." + action,
                new Named(id, after.name()),
                Changes.between(before, after).of("Text", Campaign::text).of("Status", Campaign::status));
        return campaigns.progressOf(after);
    }
}
