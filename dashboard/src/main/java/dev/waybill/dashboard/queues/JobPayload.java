package dev.waybill.dashboard.queues;

import dev.waybill.contracts.queues.JobEntry;
import dev.waybill.dashboard.page.Show;
import org.springframework.util.StringUtils;
import tools.jackson.databind.json.JsonMapper;

/** Puts a job's payload into text. */
public record JobPayload(JobEntry job) {

    private static final int LONGEST_GLIMPSE = 120;

    /** A list leaves out a large payload. */
    public String text() {
        Object payload = job.payload();
        return payload == null
                ? Show.count(job.payloadBytes(), "byte")
                : JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(payload);
    }

    public String glimpse() {
        return StringUtils.truncate(text().replaceAll("\\s+", " "), LONGEST_GLIMPSE);
    }
}
