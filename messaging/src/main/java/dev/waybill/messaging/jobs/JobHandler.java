package dev.waybill.messaging.jobs;

/**
 * A bean that works a queue, one job a call. The lease is renewed for as long as the call takes.
 *
 * <p>An exception counts as {@link Outcome#retry(String)}, except that a database outage spends no attempt. A call that
 * outlasts a shutdown's grace is interrupted, and its job goes back unspent.
 */
public interface JobHandler {

    WorkerSettings settings();

    Outcome handle(Job job) throws Exception;
}
