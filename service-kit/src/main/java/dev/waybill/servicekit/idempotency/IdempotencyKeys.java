package dev.waybill.servicekit.idempotency;

import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.idempotency.Answers.Answer;
import dev.waybill.servicekit.idempotency.Answers.State;
import dev.waybill.servicekit.idempotency.Answers.Stored;
import dev.waybill.servicekit.idempotency.IdempotencyKey.Name;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** The replies to requests that carried a key. Only successful ones are kept. */
@Repository
public class IdempotencyKeys {

    private static final int REMOVED_AT_ONCE = 10_000;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{8}-[0-9a-f-]{27}");

    private final JdbcClient db;
    private final ReplyJson json;

    IdempotencyKeys(JdbcClient db, ReplyJson json) {
        this.db = db;
        this.json = json;
    }

    public Answers find(Set<Name> names) {
        if (names.isEmpty()) {
            return new Answers(List.of(), json);
        }
        List<Stored> stored = db.sql("""
                select client, key, item, fingerprint, reply,
                       case when busy_until is null then 'ANSWERED' when busy_until > now() then 'BUSY' else 'ABANDONED' end as state
                from unnest(?::text[], ?::text[]) as wanted (client, key) join service_kit.idempotency_keys using (client, key)
                """)
                .params(Columns.of(names).and(Name::client).and(Name::key).arrays())
                .query(IdempotencyKeys::read)
                .list();
        return new Answers(stored, json);
    }

    /** One statement for a whole batch. It fails with a duplicate key if another instance has stored one of them. */
    public void add(List<Answer> answers) {
        if (answers.isEmpty()) {
            return;
        }
        db.sql("""
                insert into service_kit.idempotency_keys (client, key, item, fingerprint, order_id, reply)
                select * from unnest(?::text[], ?::text[], ?::integer[], ?::text[], ?::uuid[], ?::text[]) order by 1, 2, 3
                """)
                .params(Columns.of(answers)
                        .and(answer -> answer.key().name().client())
                        .and(answer -> answer.key().name().key())
                        .and(answer -> answer.key().item())
                        .and(answer -> answer.key().fingerprint())
                        .and(Answer::orderId)
                        .and(Answer::reply)
                        .arrays())
                .update();
    }

    /** Gives each reply that is one of these orders its new JSON. */
    public void rewriteOrders(Map<UUID, String> jsonById) {
        db.sql("""
                update service_kit.idempotency_keys set reply = jsonb_set(reply::jsonb, '{order}', snapshot)::text
                from unnest(?::uuid[], ?::jsonb[]) as given (id, snapshot) where order_id = given.id
                """)
                .params(Columns.of(jsonById.entrySet())
                        .and(Map.Entry::getKey)
                        .and(Map.Entry::getValue)
                        .arrays())
                .update();
    }

    /** Drops the replies that name one of the ids or hold one of the texts. Their keys stay used. */
    public void dropRepliesAbout(List<String> ids, List<String> texts) {
        db.sql("update service_kit.idempotency_keys set reply = null, mentions = null where mentions && ?::text[]")
                .param(ids.toArray(String[]::new))
                .update();
        if (!texts.isEmpty()) {
            db.sql("""
                    update service_kit.idempotency_keys set reply = null, mentions = null
                    where mentions is not null
                      and exists (select from unnest(?::text[]) as words where strpos(lower(reply), lower(words)) > 0)
                    """).param(texts.toArray(String[]::new)).update();
        }
    }

    /** Until the transaction ends. False if another holds it. */
    boolean tryLock(Name name) {
        return db.sql("select pg_try_advisory_xact_lock(hashtextextended(?, hashtext(?)))")
                .params(name.key(), name.client())
                .query(Boolean.class)
                .single();
    }

    /** False if the key has been answered meanwhile. */
    boolean answer(IdempotencyKey key, @Nullable String reply) {
        return put(key, reply, null);
    }

    /** False if the key has been answered meanwhile. */
    boolean claim(IdempotencyKey key, Duration lease) {
        return put(key, null, lease.toMillis());
    }

    void renew(Collection<IdempotencyKey> claimed, Duration lease) {
        db.sql("""
                update service_kit.idempotency_keys set busy_until = now() + ? * interval '1 ms'
                where (client, key) in (select * from unnest(?::text[], ?::text[])) and busy_until is not null
                """)
                .param(lease.toMillis())
                .params(Columns.of(claimed)
                        .and(key -> key.name().client())
                        .and(key -> key.name().key())
                        .arrays())
                .update();
    }

    void release(IdempotencyKey key) {
        db.sql("delete from service_kit.idempotency_keys where client = ? and key = ? and busy_until is not null")
                .params(key.name().client(), key.name().key())
                .update();
    }

    @Scheduled(initialDelayString = "1m", fixedDelayString = "10m")
    void forgetOldKeys() {
        int removed;
        do {
            removed = db.sql("""
                    delete from service_kit.idempotency_keys
                    where ctid = any (array(
                        select ctid from service_kit.idempotency_keys
                        where created_at < now() - interval '48 hours'
                        limit ? for update skip locked))
                    """).param(REMOVED_AT_ONCE).update();
        } while (removed == REMOVED_AT_ONCE);
    }

    private boolean put(IdempotencyKey key, @Nullable String reply, @Nullable Long busyMillis) {
        int stored = db.sql("""
                insert into service_kit.idempotency_keys as held (client, key, item, fingerprint, reply, mentions, busy_until)
                values (?, ?, ?, ?, ?, ?::text[], now() + ?::bigint * interval '1 ms')
                on conflict (client, key, item) do update
                set reply = excluded.reply, mentions = excluded.mentions, busy_until = excluded.busy_until
                where held.busy_until is not null and held.fingerprint = excluded.fingerprint
                """)
                .params(key.name().client(), key.name().key(), key.item(), key.fingerprint())
                .param(reply)
                .param(reply == null ? null : idsIn(reply))
                .param(busyMillis)
                .update();
        return stored == 1;
    }

    private static String[] idsIn(String reply) {
        return ID.matcher(reply).results().map(MatchResult::group).distinct().toArray(String[]::new);
    }

    private static Stored read(ResultSet row, int number) throws SQLException {
        var name = new Name(row.getString("client"), row.getString("key"));
        return new Stored(
                new IdempotencyKey(name, row.getInt("item"), row.getString("fingerprint")),
                State.valueOf(row.getString("state")),
                row.getString("reply"));
    }
}
