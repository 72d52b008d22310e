/** A PostgreSQL table that both services reach, as the transport of an installation without a broker. */
@NullMarked
package dev.waybill.messaging.transport.queuetable;

import org.jspecify.annotations.NullMarked;
