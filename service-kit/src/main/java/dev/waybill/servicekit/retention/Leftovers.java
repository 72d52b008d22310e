package dev.waybill.servicekit.retention;

import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.idempotency.IdempotencyKeys;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the shared tables may still hold about an order: jobs with their errors, parked messages, stored replies and audit entries. */
@Component
public class Leftovers {

    private static final String MENTIONS = """
            (exists (select from regexp_matches(payload, '[0-9a-f]{8}-[0-9a-f-]{27}', 'g') as found
                     where found[1] = any (:ids::text[]))
             or exists (select from unnest(:texts::text[]) as words where strpos(lower(payload), lower(words)) > 0))
            """;

    private final JdbcClient db;
    private final ParkedMessages parked;
    private final IdempotencyKeys keys;
    private final AuditLog audit;

    Leftovers(JdbcClient db, ParkedMessages parked, IdempotencyKeys keys, AuditLog audit) {
        this.db = db;
        this.parked = parked;
        this.keys = keys;
        this.audit = audit;
    }

    /** The JSON strings in jobs and parked messages that are written like a phone number, and end in these digits. */
    public List<String> numbersEndingIn(String digits) {
        String grouped = String.join("[ ()./-]*", digits.split(""));
        return db.sql("""
                select distinct found[1]
                from (select payload from messaging.jobs where not starts_with(queue, 'waybill.')
                      union all select payload from messaging.failed_jobs
                      union all select encode(body, 'escape') from messaging.parked_messages) as texts,
                     regexp_matches(payload, ?, 'g') as found
                """)
                .param("\"([+0-9 ()./-]{0,34}" + grouped + " *)\"")
                .query((row, number) -> row.getString(1))
                .list();
    }

    /**
     * Removes the messages and jobs that name one of the ids or contacts. Waybill's own jobs that have yet to run, such
     * as a refund, carry only ids: they stay, without their errors.
     *
     * @param contacts each matches a whole JSON string, so that a similar address is not mistaken for it
     */
    public void erase(Collection<UUID> ids, List<String> contacts) {
        List<String> names = ids.stream().map(UUID::toString).toList();
        List<String> texts =
                contacts.stream().map(contact -> '"' + contact + '"').toList();
        parked.discardAbout(names, texts);
        keys.dropRepliesAbout(names, texts);
        audit.erase(names, contacts);
        db.sql("""
                with failed as (delete from messaging.failed_jobs where %1$s),
                about_many as (
                    delete from messaging.parked_messages parked
                    using (select id, encode(body, 'escape') as payload from messaging.parked_messages
                           where starts_with(topic, 'sync.')) as text
                    where parked.id = text.id and %1$s),
                foreign_jobs as (delete from messaging.jobs where not starts_with(queue, 'waybill.') and %1$s)
                update messaging.jobs set errors = null, error_times = null
                where starts_with(queue, 'waybill.') and errors is not null and %1$s
                """.formatted(MENTIONS))
                .param("ids", names.toArray(String[]::new))
                .param("texts", texts.toArray(String[]::new))
                .update();
    }
}
