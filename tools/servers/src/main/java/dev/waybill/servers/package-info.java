/** Finds or fetches PostgreSQL, RabbitMQ and Redis, and runs them as private processes on loopback. */
@NullMarked
package dev.waybill.servers;

import org.jspecify.annotations.NullMarked;
