package dev.waybill.orders.intake;

import dev.waybill.orders.intake.IdempotencyKey.Name;
import dev.waybill.orders.order.StoredJson;
import dev.waybill.servicekit.commit.Columns;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** The replies to requests that carried a key. Only successful ones are kept. */
@Repository
class IdempotencyKeys {

    private static final int REMOVED_AT_ONCE = 10_000;

    record Answered(IdempotencyKey key, Placed reply) {}

    private final JdbcClient db;
    private final StoredJson json;

    IdempotencyKeys(JdbcClient db, StoredJson json) {
        this.db = db;
        this.json = json;
    }

    List<Answered> find(Set<Name> names) {
        if (names.isEmpty()) {
            return List.of();
        }
        return db.sql("""
                select client, key, item, fingerprint, reply
                from unnest(?::text[], ?::text[]) as wanted (client, key) join idempotency_keys using (client, key)
                """)
                .params(Columns.of(names).and(Name::client).and(Name::key).arrays())
                .query((row, number) -> new Answered(
                        new IdempotencyKey(
                                new Name(row.getString("client"), row.getString("key")),
                                row.getInt("item"),
                                row.getString("fingerprint")),
                        json.read(row.getString("reply"), Placed.class)))
                .list();
    }

    void add(List<Answered> answers) {
        if (answers.isEmpty()) {
            return;
        }
        db.sql("""
                insert into idempotency_keys (client, key, item, fingerprint, order_id, reply)
                select * from unnest(?::text[], ?::text[], ?::integer[], ?::text[], ?::uuid[], ?::text[]) order by 1, 2, 3
                """)
                .params(Columns.of(answers)
                        .and(answer -> answer.key().name().client())
                        .and(answer -> answer.key().name().key())
                        .and(answer -> answer.key().item())
                        .and(answer -> answer.key().fingerprint())
                        .and(answer -> answer.reply().order().id())
                        .and(answer -> json.write(answer.reply()))
                        .arrays())
                .update();
    }

    @Scheduled(initialDelayString = "1m", fixedDelayString = "10m")
    void forgetOldKeys() {
        int removed;
        do {
            removed = db.sql("""
                    delete from idempotency_keys
                    where ctid = any (array(
                        select ctid from idempotency_keys
                        where created_at < now() - interval '48 hours'
                        limit ? for update skip locked))
                    """).param(REMOVED_AT_ONCE).update();
        } while (removed == REMOVED_AT_ONCE);
    }
}
