package dev.waybill.orders.sms.campaign;

import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.servicekit.queues.JobsDiscarded;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** A campaign whose failed job was discarded or has expired is not sending, and must not say so. */
@Component
class PauseAbandoned {

    private final Campaigns campaigns;
    private final Jobs jobs;

    PauseAbandoned(Campaigns campaigns, Jobs jobs) {
        this.campaigns = campaigns;
        this.jobs = jobs;
    }

    @EventListener
    void onDiscard(JobsDiscarded discarded) {
        if (discarded.queue().equals(RunCampaigns.QUEUE)) {
            pauseAll();
        }
    }

    /** One that was cancelled cannot be resumed, so it gets a new job to skip the rest. */
    @Scheduled(initialDelayString = "1m", fixedDelayString = "1h")
    @Transactional
    void pauseAll() {
        campaigns.pauseThoseWithoutAJob();
        RunCampaigns.wake(jobs, campaigns.cancelledInPart());
    }
}
