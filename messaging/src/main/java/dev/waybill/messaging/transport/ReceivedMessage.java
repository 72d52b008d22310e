package dev.waybill.messaging.transport;

import dev.waybill.messaging.Message;

/**
 * A message as it arrives.
 *
 * @param exhausted whether it has passed the {@link Transport#DELIVERY_LIMIT}, so that it may be what kills receivers
 */
public record ReceivedMessage(Message message, boolean exhausted) {}
