package dev.waybill.messaging;

import java.util.List;

/**
 * One direction between two services.
 *
 * @param exchange where every message is published, for anyone to subscribe to
 * @param queue where the other service's messages wait
 * @param topics the exact topics that must reach that queue; any other is a notice that nobody has to hear
 */
public record Channel(String exchange, String queue, List<String> topics) {

    public Channel {
        topics = List.copyOf(topics);
    }

    public boolean queues(Message message) {
        return topics.contains(message.topic());
    }
}
