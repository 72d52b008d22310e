package dev.waybill.messaging.transport;

import dev.waybill.messaging.Message;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** A message and its id in its table. */
public record StoredMessage(long id, Message message) {

    /** Reads the columns {@code id}, {@code topic}, {@code subject} and {@code body}. */
    public static StoredMessage from(ResultSet row) throws SQLException {
        var message = new Message(row.getString("topic"), row.getString("subject"), row.getBytes("body"));
        return new StoredMessage(row.getLong("id"), message);
    }

    /** The messages as three SQL arrays, for {@code unnest}: topics, subjects and bodies. */
    public static List<Object> columnsOf(List<Message> messages) {
        return List.of(
                messages.stream().map(Message::topic).toArray(String[]::new),
                messages.stream().map(Message::subject).toArray(String[]::new),
                messages.stream().map(Message::body).toArray(byte[][]::new));
    }
}
