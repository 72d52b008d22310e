/**
 * An order's round trip as Spring Modulith would have it: the event publication registry as the outbox, externalized to
 * RabbitMQ. It sends Waybill's own messages, and does only what the benchmark needs.
 */
@NullMarked
package dev.waybill.peer;

import org.jspecify.annotations.NullMarked;
