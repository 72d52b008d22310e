package dev.waybill.messaging.jobs;

/** Where a job is. One that is done is gone. */
public enum JobStatus {
    /** Due, and not leased. */
    WAITING,
    /** Due later: as it was added, or after a failed attempt. */
    DELAYED,
    RUNNING,
    /** On the failed list, until it is retried, discarded or too old. */
    FAILED
}
