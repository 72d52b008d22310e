package dev.waybill.servicekit.accounts;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.commit.Columns;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** When each account was last used, to the minute. A request only notes it in memory. */
@Repository
public class LastUses {

    private final JdbcClient db;
    private final Set<Account> seenThisMinute = ConcurrentHashMap.newKeySet();
    private final Queue<Held.Use> unstored = new ConcurrentLinkedQueue<>();

    LastUses(JdbcClient db) {
        this.db = db;
    }

    public void note(Account account) {
        if (seenThisMinute.add(account)) {
            unstored.add(new Held.Use(account.id(), account.created(), Instant.now()));
        }
    }

    public Map<Account.Id, Instant> byAccount() {
        return all().stream().collect(toMap(Held.Use::account, Held.Use::at));
    }

    @Scheduled(fixedRateString = "1m")
    void beginMinute() {
        seenThisMinute.clear();
    }

    /** One at a time, so that it holds no row while it waits for another. */
    void store() {
        for (Held.Use use = unstored.poll(); use != null; use = unstored.poll()) {
            learn(List.of(use));
        }
    }

    void learn(List<Held.Use> uses) {
        db.sql("""
                update service_kit.accounts set last_used_at = used.at
                from unnest(?::text[], ?::text[], ?::bigint[], ?::timestamptz[]) as used (kind, name, created, at)
                where (accounts.kind, lower(accounts.name), accounts.created) = (used.kind, used.name, used.created)
                  and (last_used_at is null or last_used_at < used.at)
                """)
                .params(Columns.of(uses)
                        .and(use -> use.account().kind().wireName())
                        .and(use -> use.account().name())
                        .and(Held.Use::created)
                        .and(use -> use.at().toString())
                        .arrays())
                .update();
    }

    List<Held.Use> all() {
        return db.sql("select * from service_kit.accounts where last_used_at is not null and not removed")
                .query((row, number) -> new Held.Use(
                        new Account.Id(
                                WireName.parse(Account.Kind.class, row.getString("kind")), row.getString("name")),
                        row.getLong("created"),
                        row.getObject("last_used_at", OffsetDateTime.class).toInstant()))
                .list();
    }
}
