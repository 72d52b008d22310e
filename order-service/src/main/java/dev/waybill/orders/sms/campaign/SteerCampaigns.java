package dev.waybill.orders.sms.campaign;

import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.orders.sms.SmsSettings;
import dev.waybill.orders.sms.Wording;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.problem.Refusal;
import java.util.UUID;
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
        settings.requireConfigured();
        UUID id = Ids.next();
        if (!campaigns.insert(id, name, wording, filter, caller.actor())) {
            throw Refusal.conflict("duplicate_name", "A campaign with this name has already been started.");
        }
        return proceed(id, "start", caller);
    }

    @Transactional
    CampaignProgress steer(UUID id, CampaignStatus wanted, String action, Caller caller) {
        campaigns.setStatus(id, campaigns.lock(id).steeredTo(wanted));
        return proceed(id, action, caller);
    }

    private CampaignProgress proceed(UUID id, String action, Caller caller) {
        jobs.add(
                RunCampaigns.QUEUE,
                NewJob.of(StoredJson.write(new RunCampaigns.Ticket(id))).dedupeKey(id.toString()));
        audit.record(caller, "campaign." + action, id);
        return campaigns.progressOf(campaigns.get(id));
    }
}
