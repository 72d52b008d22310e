/** What carries messages from one service's outbox to the other's inbox. */
@NullMarked
package dev.waybill.messaging.transport;

import org.jspecify.annotations.NullMarked;
