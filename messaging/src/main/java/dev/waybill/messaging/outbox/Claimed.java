package dev.waybill.messaging.outbox;

import dev.waybill.messaging.transport.StoredMessage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;

/** A row of the outbox. Its messages' ids count on from its own. */
record Claimed(long id, List<StoredMessage> messages) {

    static Claimed from(ResultSet row) throws SQLException {
        StoredMessage stored = StoredMessage.from(row);
        var messages = Bundle.read(stored.message(), row.getInt("messages")).messages();
        return new Claimed(
                stored.id(),
                IntStream.range(0, messages.size())
                        .mapToObj(i -> new StoredMessage(stored.id() + i, messages.get(i)))
                        .toList());
    }

    Lane lane() {
        return Lane.of(id);
    }
}
