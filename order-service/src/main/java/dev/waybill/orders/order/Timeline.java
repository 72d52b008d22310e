package dev.waybill.orders.order;

import dev.waybill.contracts.Page;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.paging.PageRequest;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Each order's history. Its first entry is read from the order itself, which spares intake a row. */
@Repository
public class Timeline {

    private record Numbered(long id, TimelineEntry entry) {}

    private final JdbcClient db;

    Timeline(JdbcClient db) {
        this.db = db;
    }

    public void add(List<TimelineEntry> entries) {
        if (entries.isEmpty()) {
            return;
        }
        db.sql("""
                insert into timeline (order_id, at, event, detail, actor)
                select * from unnest(?::uuid[], ?::timestamptz[], ?::text[], ?::text[], ?::text[])
                """)
                .params(Columns.of(entries)
                        .and(TimelineEntry::orderId)
                        .and(TimelineEntry::at)
                        .and(TimelineEntry::event)
                        .and(TimelineEntry::detail)
                        .and(TimelineEntry::actor)
                        .arrays())
                .update();
    }

    /** Oldest first. */
    public Page<TimelineEntry> of(UUID orderId, PageRequest request) {
        List<Numbered> rows = db.sql("""
                select * from (
                    select 0 as id, created_at as at, case when hold_until is null then 'accepted' else 'held' end as event,
                        null as detail, placed_by as actor
                    from orders where id = :order
                    union all
                    select id, at, event, detail, actor from timeline where order_id = :order) as entries
                where id > :after
                order by id
                limit :limit
                """)
                .param("order", orderId)
                .param("after", request.after(Long::valueOf).orElse(-1L))
                .param("limit", request.fetchSize())
                .query((row, number) -> new Numbered(
                        row.getLong("id"),
                        new TimelineEntry(
                                orderId,
                                row.getObject("at", OffsetDateTime.class).toInstant(),
                                row.getString("event"),
                                row.getString("detail"),
                                row.getString("actor"))))
                .list();
        Page<Numbered> page = request.page(rows, Numbered::id);
        return page.map(Numbered::entry);
    }
}
