package dev.waybill.dashboard.webhooks;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.queues.JobQueue;
import org.jspecify.annotations.Nullable;

/** An endpoint with its queue, which is null while it is being deleted. */
record Outlet(Endpoint endpoint, @Nullable JobQueue queue) {

    public String queueName() {
        return Endpoint.queueOf(endpoint.id());
    }

    public boolean paused() {
        return queue != null && queue.entry().paused();
    }

    public long failedJobs() {
        return queue == null ? 0 : queue.entry().failed();
    }

    public String state() {
        if (endpoint.enabled()) {
            return paused() ? "paused" : "enabled";
        }
        return endpoint.needsAttention() ? "disabled" : "off";
    }

    /** Why its events wait, and until when. */
    public @Nullable String stoppage(Show show) {
        if (paused()) {
            return "Its queue is paused, until somebody resumes it.";
        }
        return queue == null ? null : queue.why(show);
    }
}
