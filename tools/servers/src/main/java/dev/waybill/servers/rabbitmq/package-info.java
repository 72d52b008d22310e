/** A private RabbitMQ, as one node or as a cluster of three. */
@NullMarked
package dev.waybill.servers.rabbitmq;

import org.jspecify.annotations.NullMarked;
