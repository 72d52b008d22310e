/** The job queue as its users see it: adding jobs, handling them, and steering queues. */
@NullMarked
package dev.waybill.messaging.jobs;

import org.jspecify.annotations.NullMarked;
