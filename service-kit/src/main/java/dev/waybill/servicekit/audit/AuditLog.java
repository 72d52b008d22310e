package dev.waybill.servicekit.audit;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.audit.AuditEntry;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.paging.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class AuditLog {

    /** Their details quote an error, a file's name or a reason that somebody typed. */
    private static final List<String> KINDS_THAT_QUOTE = List.of("jobs", "messages", "stock", "store", "import");

    private final JdbcClient db;

    AuditLog(JdbcClient db) {
        this.db = db;
    }

    /**
     * Joins the caller's transaction, so an action and its entry are stored together or not at all.
     *
     * @param action a kind, a dot and a verb
     * @param subject an id, a name, or a {@link Named} id
     * @param detail never a secret or a customer's detail: {@link Changes} has a place for each
     */
    public void record(Caller caller, String action, Object subject, @Nullable String detail, Changes<?> changes) {
        Named named = Named.of(subject);
        List<Changes.Stored> stored = changes.stored();
        db.sql("""
                insert into service_kit.audit (actor, key_name, action, subject, subject_name, detail, changes)
                values (?, ?, ?, ?, ?, ?, ?::jsonb)
                """)
                .params(caller.actor(), caller.name(), action, named.id().toString())
                .param(named.name())
                .param(detail)
                .param(stored.isEmpty() ? null : StoredJson.write(stored))
                .update();
    }

    public void record(Caller caller, String action, Object subject, Changes<?> changes) {
        record(caller, action, subject, null, changes);
    }

    public void record(Caller caller, String action, Object subject, @Nullable String detail) {
        record(caller, action, subject, detail, Changes.none());
    }

    public void record(Caller caller, String action, Object subject) {
        record(caller, action, subject, Changes.none());
    }

    /**
     * Takes a customer out of the log, and leaves who did what and when. That is the personal changes to these orders
     * or shipments, and each quoted text, such as a job's error, that names one of them or one of the contacts.
     */
    public void erase(Collection<String> ids, Collection<String> contacts) {
        db.sql("""
                update service_kit.audit
                set changes = (
                    select jsonb_agg(case when change @> '{"personal": true}'
                                          then jsonb_build_object('what', change -> 'what', 'withheld', 'erased')
                                          else change end order by place)
                    from jsonb_array_elements(changes) with ordinality as listed (change, place))
                where subject = any (?::text[]) and changes @> '[{"personal": true}]'
                """).param(ids.toArray(String[]::new)).update();
        db.sql("""
                update service_kit.audit set detail = 'Erased with the details of a customer'
                where split_part(action, '.', 1) = any (:kinds::text[])
                  and (exists (select from regexp_matches(detail, '[0-9a-f]{8}-[0-9a-f-]{27}', 'g') as found
                               where found[1] = any (:ids::text[]))
                       or exists (select from unnest(:contacts::text[]) as contact
                                  where strpos(lower(detail), lower(contact)) > 0))
                """)
                .param("kinds", KINDS_THAT_QUOTE.toArray(String[]::new))
                .param("ids", ids.toArray(String[]::new))
                .param("contacts", contacts.toArray(String[]::new))
                .update();
    }

    public void forgetOlderThan(Duration age) {
        db.sql("delete from service_kit.audit where at < now() - ? * interval '1 second'")
                .param(age.toSeconds())
                .update();
    }

    Page<AuditEntry> newestFirst(AuditFilter filter, PageRequest page) {
        Portion<AuditEntry> entries = db.sql(ByteBudget.limit("octet_length(concat(subject, detail, changes))", """
                select id, at, actor, key_name, action, subject, subject_name, detail, changes
                from service_kit.audit
                where id < least(:after::bigint, :belowId::bigint)
                  and (:subject::text is null or subject = :subject)
                  and (:actor::text is null or lower(actor) = lower(:actor))
                  and (:kinds::text[] is null or split_part(action, '.', 1) = any (:kinds::text[]))
                  and at >= coalesce(:since::timestamptz, '-infinity')
                  and at < coalesce(:until::timestamptz, 'infinity')
                order by id desc
                limit :limit
                """))
                .param("after", page.after(Long::valueOf).orElse(Long.MAX_VALUE))
                .param("belowId", filter.belowId())
                .param("subject", filter.subject())
                .param("actor", filter.actor())
                .param("kinds", filter.kinds() == null ? null : filter.kinds().toArray(String[]::new))
                .param("since", Objects.toString(filter.since(), null))
                .param("until", Objects.toString(filter.until(), null))
                .param("limit", page.fetchSize())
                .query(Portion.of(AuditLog::entryIn));
        return page.page(entries, AuditEntry::id);
    }

    private static AuditEntry entryIn(ResultSet row, int number) throws SQLException {
        String changes = Objects.requireNonNullElse(row.getString("changes"), "[]");
        return new AuditEntry(
                row.getLong("id"),
                row.getTimestamp("at").toInstant(),
                row.getString("actor"),
                row.getString("key_name"),
                row.getString("action"),
                row.getString("subject"),
                row.getString("subject_name"),
                row.getString("detail"),
                Arrays.stream(StoredJson.read(changes, Changes.Stored[].class))
                        .map(Changes.Stored::toContract)
                        .toList());
    }
}
