package dev.waybill.orders.lookup;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Page;
import dev.waybill.messaging.budget.BatchTooLarge;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.OrderRows;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SearchIndex;
import dev.waybill.orders.order.SearchIndex.Matches;
import dev.waybill.orders.search.Query;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.paging.PageRequest;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;

/** Reads orders as the API shows them. */
@Repository
public class OrderFinder {
    /** A word is rare if fewer than one in this many orders have it. */
    private static final int RARE = 100;

    private final JdbcClient db;
    private final Orders orders;
    private final SearchIndex search;

    OrderFinder(JdbcClient db, Orders orders, SearchIndex search) {
        this.db = db;
        this.orders = orders;
        this.search = search;
    }

    Optional<Order> order(UUID id) {
        return db.sql(OrderRows.SELECT + "where id = ?")
                .param(id)
                .query(OrderRows::read)
                .optional();
    }

    /**
     * Oldest first. Unknown ids are left out.
     *
     * @throws BatchTooLarge if they do not fit in memory together
     */
    public List<OrderSnapshot> findAll(Collection<UUID> ids) {
        return findFirst(ids).whole();
    }

    /** As {@link #findAll}, but only as many as fit. */
    public Portion<OrderSnapshot> findFirst(Collection<UUID> ids) {
        return orders.read(ids).map(Order::snapshot);
    }

    /** Newest first. */
    public Page<OrderSnapshot> list(OrderFilter filter, PageRequest page) {
        return list(conditionsOf(filter), matchesOf(filter), page);
    }

    /** As {@link #list}, of the customers who agreed to text messages and, if one is given, bought that product. */
    public Page<OrderSnapshot> listOptedIn(OrderFilter filter, @Nullable String sku, PageRequest page) {
        Where where = conditionsOf(filter);
        // The planner takes these forms to match often, so it walks the key and does not sort the table for each page.
        where.and("(customer -> 'smsUpdates')::boolean");
        if (StringUtils.hasText(sku)) {
            where.and("exists (select from jsonb_array_elements(lines) line where line ->> 'sku' = ?)", sku.strip());
        }
        return list(where, matchesOf(filter), page);
    }

    private Page<OrderSnapshot> list(Where filters, Optional<Matches> search, PageRequest page) {
        page.after(UUID::fromString).ifPresent(last -> filters.compareId("<", last));
        Where where = search.map(matches -> narrowed(filters, matches, page.fetchSize()))
                .orElse(filters);
        var query = db.sql(OrderRows.withinBudget("where " + where.sql() + " order by id desc limit ?"))
                .params(where.params())
                .param(page.fetchSize());
        return page.page(snapshots(query), OrderSnapshot::id);
    }

    /**
     * The planner cannot tell how common a word is, and either wrong guess reads every order. So the newest are read in
     * turn, which finds a page of a common word at once. If that is not enough, the word is rare, and the index is quick.
     */
    private Where narrowed(Where filters, Matches matches, int wanted) {
        record Seen(UUID id, int place) {}
        int last = RARE * wanted;
        List<Seen> seen = db.sql("""
                select id, place
                from (select id, row_number() over (order by id desc) as place
                      from orders join order_states on order_id = id where %s order by id desc limit ?) as newest
                where place = ? or (select true from (%s) as matches where order_id = id limit 1)
                order by id desc limit ?
                """.formatted(filters.sql(), matches.sql()))
                .params(filters.params())
                .params(last, last)
                .params(matches.params())
                .param(wanted)
                .query((row, number) -> new Seen(row.getObject("id", UUID.class), row.getInt("place")))
                .list();
        if (seen.stream().anyMatch(order -> order.place() == last)) {
            filters.and(
                    "id = any (array(" + matches.sql() + "))", matches.params().toArray());
        } else {
            filters.and("id = any (?)", (Object) seen.stream().map(Seen::id).toArray(UUID[]::new));
        }
        return filters;
    }

    /** Oldest first, for a caller that goes through all of them. */
    public List<UUID> idsAfter(OrderFilter filter, UUID after, int limit) {
        Where where = conditionsOf(filter);
        matchesOf(filter)
                .ifPresent(matches -> where.and(
                        "id in (" + matches.sql() + ")", matches.params().toArray()));
        where.compareId(">", after);
        return db.sql("select id from orders join order_states on order_id = id where " + where.sql()
                        + " order by id limit ?")
                .params(where.params())
                .param(limit)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** All but the search. */
    private static Where conditionsOf(OrderFilter filter) {
        var where = new Where();
        if (filter.status() != null) {
            where.and("status = ?", filter.status().wireName());
        }
        if (StringUtils.hasText(filter.reference())) {
            where.and("reference = ?", filter.reference().strip());
        }
        if (filter.store() != null) {
            where.and(
                    "source is not null and source ->> 'store' = ?",
                    filter.store().toString());
        }
        if (filter.overdue() != null) {
            where.and(filter.overdue() ? "overdue" : "not overdue");
        }
        // An id begins with its order's millisecond, so the primary key serves as the index on time.
        if (filter.from() != null) {
            where.compareId(">=", Ids.lowestAt(filter.from()));
            where.and("created_at >= ?", filter.from().atOffset(ZoneOffset.UTC));
        }
        if (filter.to() != null) {
            where.compareId("<", Ids.lowestAt(filter.to().plusMillis(1)));
            where.and("created_at < ?", filter.to().atOffset(ZoneOffset.UTC));
        }
        return where;
    }

    private Optional<Matches> matchesOf(OrderFilter filter) {
        return Optional.ofNullable(filter.q())
                .filter(StringUtils::hasText)
                .map(text -> search.matching(Query.of(text)));
    }

    private Portion<OrderSnapshot> snapshots(JdbcClient.StatementSpec query) {
        return query.query(Portion.of(OrderRows::read)).map(Order::snapshot);
    }

    /** Conditions are this class's own constants. A caller's text only ever travels as a parameter. */
    private record Where(List<String> conditions, List<Object> params) {

        Where() {
            this(new ArrayList<>(List.of("true")), new ArrayList<>());
        }

        void and(String condition, Object... values) {
            conditions.add(condition);
            Collections.addAll(params, values);
        }

        /** On both tables, since the planner carries only an equality across a join, and would walk the other from its end. */
        void compareId(String operator, UUID id) {
            and("id " + operator + " ? and order_id " + operator + " ?", id, id);
        }

        String sql() {
            return String.join(" and ", conditions);
        }
    }
}
