package dev.waybill.messaging;

import java.util.List;

/**
 * One direction between two services.
 *
 * @param exchange where every message but a private one is published, for anyone to subscribe to
 * @param queue where the other service's messages wait
 * @param topics the exact topics that must reach that queue; any other is a notice that nobody has to hear
 */
public record Channel(String exchange, String queue, List<String> topics) {

    /** A topic that starts so goes straight to the queue, and no subscriber sees it. */
    public static final String PRIVATE = "private.";

    public Channel {
        topics = List.copyOf(topics);
    }

    public boolean queues(Message message) {
        return isPrivate(message) || topics.contains(message.topic());
    }

    public static boolean isPrivate(Message message) {
        return message.topic().startsWith(PRIVATE);
    }
}
