/** What runs the job queue: claims and leases, workers, wake-ups and housekeeping. */
@NullMarked
package dev.waybill.messaging.jobs.engine;

import org.jspecify.annotations.NullMarked;
