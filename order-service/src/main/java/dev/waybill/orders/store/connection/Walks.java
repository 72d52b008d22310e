package dev.waybill.orders.store.connection;

import dev.waybill.contracts.store.StoreView;
import dev.waybill.orders.store.Listing;
import java.sql.Types;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** How far each list has been read, and why it cannot be. A walk goes on from its last page after any failure. */
@Repository
public class Walks {

    /**
     * Where a walk stands.
     *
     * @param reached when the last whole walk began, by the store's clock
     * @param gap whether the latest walk has met one
     */
    public record Place(@Nullable String cursor, Instant reached, boolean gap) {

        /** Whether this page ends a walk that has left nothing out. */
        public boolean endsWhole(Listing<?> page) {
            return page.next() == null && page.gap() == null && !(gap && cursor != null);
        }
    }

    private final JdbcClient db;

    Walks(JdbcClient db) {
        this.db = db;
    }

    public Place placeOf(UUID store, Walk walk) {
        return db.sql("select cursor, reached, gap from store_walks where store_id = ? and list = ?")
                .params(store, walk.wireName())
                .query(Place.class)
                .single();
    }

    /** Whether the polls fail, so that any other call would too. */
    public boolean hasFault(UUID store) {
        return db.sql(
                        "select exists (select from store_walks where store_id = ? and list = 'changes' and fault is not null)")
                .param(store)
                .query(Boolean.class)
                .single();
    }

    /** Notes a page, from which on the store counts as well. Returns whether it had a fault until now. */
    public boolean advance(UUID store, Walk walk, Listing<?> page) {
        return db.sql("""
                        update store_walks walk
                        set cursor = :next,
                            began_at = case when :next::text is not null then coalesce(walk.began_at, :at) end,
                            reached = case when :next::text is null then coalesce(walk.began_at, :at) else walk.reached end,
                            ended_at = case when :next::text is null then now() else walk.ended_at end,
                            found = walk.found + case when walk.ended_at is null then :found else 0 end,
                            gap = :gap or (walk.gap and walk.cursor is not null),
                    failures = 0, fault_cause = null, fault = null, fault_since = null
                        from store_walks before
                        where (walk.store_id, walk.list) = (:store, :list) and (before.store_id, before.list) = (:store, :list)
                        returning before.fault is not null
                        """)
                .param("store", store)
                .param("list", walk.wireName())
                .param("next", page.next(), Types.VARCHAR)
                .param("at", page.at().atOffset(ZoneOffset.UTC))
                .param("found", page.items().size())
                .param("gap", page.gap() != null)
                .query(Boolean.class)
                .single();
    }

    /** Returns how many failures there have been in a row. */
    public int fail(UUID store, Walk walk) {
        return db.sql(
                        "update store_walks set failures = failures + 1 where store_id = ? and list = ? returning failures")
                .params(store, walk.wireName())
                .query(Integer.class)
                .single();
    }

    /** For a cursor that the store may no longer take. */
    public void beginAgain(UUID store, Walk walk) {
        db.sql("""
                        update store_walks set cursor = null, found = case when ended_at is not null then found else 0 end
                        where store_id = ? and list = ?
                        """).params(store, walk.wireName()).update();
    }

    /** Returns whether the fault begins with this. */
    public boolean report(UUID store, Walk walk, StoreView.Cause cause, String detail) {
        return db.sql("""
                        update store_walks set fault_cause = ?, fault = ?, fault_since = coalesce(fault_since, now())
                        where store_id = ? and list = ?
                        returning fault_since = now()
                        """)
                .params(cause.wireName(), detail, store, walk.wireName())
                .query(Boolean.class)
                .single();
    }

    /** The first poll reaches back to the first start. After a pause or a removal, it goes on where it stopped. */
    void prepare(UUID store, boolean showProgress, Instant now) {
        db.sql("""
                        insert into store_walks (store_id, list, reached) select ?, unnest(?::text[]), ?
                        on conflict (store_id, list) do update
                        set cursor = null, began_at = null, ended_at = null, found = 0
                        where ? and store_walks.list <> 'changes'
                        """)
                .param(store)
                .param(Stream.of(Walk.values()).map(Walk::wireName).toArray(String[]::new))
                .params(now.atOffset(ZoneOffset.UTC), showProgress)
                .update();
    }
}
