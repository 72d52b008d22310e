/** RabbitMQ as the transport: topic exchanges, quorum queues and confirmed publishing. */
@NullMarked
package dev.waybill.messaging.transport.rabbitmq;

import org.jspecify.annotations.NullMarked;
