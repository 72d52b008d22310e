package dev.waybill.messaging.transport.queuetable;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * Where the queue table lives. Both services must name the same database.
 *
 * @param url a JDBC URL; without one, the table is in this service's own database
 */
@ConfigurationProperties("waybill.queue-table")
record QueueTableProperties(
        @Nullable String url,
        @Nullable String username,
        @Nullable String password) {}
