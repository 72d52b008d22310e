package dev.waybill.messaging.inbox;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.transport.StoredMessage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
    public Portion<ParkedMessage> list(ParkedSelection selection, long afterId, int limit, int bodyBytes) {
        return jdbc.sql(ByteBudget.limit("octet_length(body) + octet_length(topic || subject || reason)", """
                select id, source, topic, subject, substring(body for :bytes) as body,
                       octet_length(body) as body_bytes, reason, cause, parked_at
                from messaging.parked_messages where %s and id > :after order by id limit :limit
                """.formatted(
                                ParkedSelection.CONDITION)))
                .paramSource(selection
                        .parameters()
                        .addValue("bytes", bodyBytes)
                        .addValue("after", afterId)
                        .addValue("limit", limit))
                .query(Portion.of(ParkedMessages::read));
    }

    /** Oldest first, and no more than can be {@linkplain #take taken} together. */
    List<Long> idsAfter(ParkedSelection selection, long afterId, int limit) {
        return jdbc.sql(ByteBudget.limit("body_bytes", """
                        select id, octet_length(body) as body_bytes
                        from messaging.parked_messages where %s and id > :after order by id limit :limit
                        """.formatted(ParkedSelection.CONDITION)))
                .paramSource(selection.parameters().addValue("after", afterId).addValue("limit", limit))
                .query((row, n) -> row.getLong("id"))
                .list();
    }

    /** With its whole body. */
    public Optional<ParkedMessage> find(long id) {
        return jdbc.sql("select *, octet_length(body) as body_bytes from messaging.parked_messages where id = ?")
                .param(id)
                .query(ParkedMessages::read)
                .optional();
    }

    /** In the order of their text. */
    public List<ParkedCause> causes(@Nullable String after, int limit) {
        return jdbc.sql("""
                select cause, count(*), min(parked_at) as oldest from messaging.parked_messages
                where cast(:after as text) is null or cause > :after
                group by cause order by cause limit :limit
                """)
                .param("after", after)
                .param("limit", limit)
                .query(ParkedCause.class)
                .list();
    }

    /** Returns how many there were. */
    public int discard(ParkedSelection selection) {
        return jdbc.sql("delete from messaging.parked_messages where " + ParkedSelection.CONDITION)
                .paramSource(selection.parameters())
                .update();
    }

    /** Discards the messages about these subjects, and those whose bytes hold one of the texts in any ASCII case. */
    public void discardAbout(List<String> subjects, List<String> texts) {
        jdbc.sql("""
                delete from messaging.parked_messages
                where subject = any (?)
                   or exists (select from unnest(?::text[]) as words
                              where strpos(lower(encode(body, 'escape')), lower(encode(convert_to(words, 'UTF8'), 'escape'))) > 0)
                """)
                .params(subjects.toArray(String[]::new), texts.toArray(String[]::new))
                .update();
    }

    public long count() {
        return jdbc.sql("select count(*) from messaging.parked_messages")
                .query(Long.class)
                .single();
    }

    /** Takes messages off the list. Of two callers at once, only one gets each. */
    List<ParkedMessage> take(List<Long> ids) {
        return jdbc.sql("""
                with taken as (delete from messaging.parked_messages where id = any (?) returning *)
                select *, octet_length(body) as body_bytes from taken order by id
                """)
                .param(ids.toArray(Long[]::new))
                .query(ParkedMessages::read)
                .list();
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
        return new ParkedMessage(
                stored.id(),
                row.getString("source"),
                stored.message(),
                row.getInt("body_bytes"),
                row.getString("reason"),
                row.getString("cause"),
                row.getObject("parked_at", OffsetDateTime.class).toInstant());
    }
}
