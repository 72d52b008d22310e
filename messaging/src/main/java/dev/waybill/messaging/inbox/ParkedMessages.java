package dev.waybill.messaging.inbox;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.transport.StoredMessage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The list where messages that cannot succeed wait for a person. Each method joins a transaction if there is one. */
public final class ParkedMessages {

    private static final int LONGEST_TEXT = 2_000;

    private final JdbcClient jdbc;

    ParkedMessages(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Parking the same message again only renews its reason. */
    public void park(String source, Message message, String reason) {
        jdbc.sql("""
                        insert into messaging.parked_messages (source, topic, subject, body, reason, digest)
                        values (:source, :topic, :subject, :body, :reason,
                                sha256(convert_to(:topic || ' ' || :subject || ' ', 'UTF8') || :body))
                        on conflict (source, digest) do update set reason = excluded.reason
                        """)
                .param("source", source)
                .param("topic", storable(message.topic()))
                .param("subject", storable(message.subject()))
                .param("body", message.body())
                .param("reason", storable(reason))
                .update();
    }

    /** Oldest first, each with no more than the first {@code bodyBytes} of its body. */
    public List<ParkedMessage> after(long id, int limit, int bodyBytes) {
        return jdbc.sql("""
                        select id, source, topic, subject, substring(body for ?) as body, reason, parked_at
                        from messaging.parked_messages where id > ? order by id limit ?
                        """)
                .params(bodyBytes, id, limit)
                .query(ParkedMessages::read)
                .list();
    }

    public Optional<ParkedMessage> find(long id) {
        return jdbc.sql("select * from messaging.parked_messages where id = ?")
                .param(id)
                .query(ParkedMessages::read)
                .optional();
    }

    /** Takes a message off the list. Of two callers at once, only one gets it. */
    public Optional<ParkedMessage> remove(long id) {
        return jdbc.sql("delete from messaging.parked_messages where id = ? returning *")
                .param(id)
                .query(ParkedMessages::read)
                .optional();
    }

    /** Returns how many there were. */
    public int removeAll() {
        return jdbc.sql("delete from messaging.parked_messages").update();
    }

    public long count() {
        return jdbc.sql("select count(*) from messaging.parked_messages")
                .query(Long.class)
                .single();
    }

    void renewReason(long id, String reason) {
        jdbc.sql("update messaging.parked_messages set reason = ? where id = ?")
                .params(storable(reason), id)
                .update();
    }

    static String reasonFor(Throwable failure) {
        return failure instanceof UnusableMessage
                ? String.valueOf(failure.getMessage())
                : NestedExceptionUtils.getMostSpecificCause(failure).toString();
    }

    // A reason may quote the bytes that caused it, and PostgreSQL's text refuses NUL.
    private static String storable(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replace('\0', '\uFFFD');
    }

    private static ParkedMessage read(ResultSet row, int rowNumber) throws SQLException {
        StoredMessage stored = StoredMessage.from(row);
        Instant parkedAt = row.getObject("parked_at", OffsetDateTime.class).toInstant();
        return new ParkedMessage(
                stored.id(), row.getString("source"), stored.message(), row.getString("reason"), parkedAt);
    }
}
