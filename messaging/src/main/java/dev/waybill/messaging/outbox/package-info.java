/** Stores messages in the transaction that causes them, and relays them to the transport afterwards. */
@NullMarked
package dev.waybill.messaging.outbox;

import org.jspecify.annotations.NullMarked;
