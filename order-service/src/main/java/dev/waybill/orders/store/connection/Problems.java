package dev.waybill.orders.store.connection;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreProblem.Action;
import dev.waybill.orders.store.StoreText;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** What needs a person, for each store. */
@Repository
public class Problems {

    /** In place of an order's id, for a problem of the whole store. */
    public static final String NO_ORDER = "";

    private final JdbcClient db;

    Problems(JdbcClient db) {
        this.db = db;
    }

    /** Returns whether it is news. One that was dismissed stays so, until it says something else. */
    public boolean raise(
            UUID store, String storeOrderId, @Nullable String number, @Nullable UUID orderId, Trouble trouble) {
        return db.sql("""
                        insert into store_problems (id, store_id, store_order_id, topic, kind, detail, number, order_id)
                        values (?, ?, ?, ?, ?, ?, ?, ?)
                        on conflict (store_id, store_order_id, topic) do update
                        set (kind, detail, number, order_id, dismissed)
                          = (excluded.kind, excluded.detail, excluded.number, excluded.order_id, false)
                        where store_problems.detail <> excluded.detail
                        """)
                        .params(
                                Ids.next(),
                                store,
                                storeOrderId,
                                trouble.topic(),
                                trouble.kind().wireName())
                        .param(StoreText.fit(trouble.detail(), 2000))
                        .param(number)
                        .param(orderId)
                        .update()
                > 0;
    }

    public void clear(UUID store, String storeOrderId, String... topics) {
        db.sql("delete from store_problems where store_id = ? and store_order_id = ? and topic = any (?)")
                .params(store, storeOrderId)
                .param(topics)
                .update();
    }

    /** What came too late happened once, and goes. The others would be found again, so their dismissal is remembered. */
    public void dismiss(StoreProblem problem) {
        db.sql(
                        problem.kind() == StoreProblem.Kind.TOO_LATE
                                ? "delete from store_problems where id = ?"
                                : "update store_problems set dismissed = true where id = ?")
                .param(problem.id())
                .update();
    }

    public StoreProblem get(Connection store, UUID id) {
        return db.sql("select * from listed_store_problems where store_id = ? and id = ?")
                .params(store.id(), id)
                .query((row, number) -> problem(row, store))
                .optional()
                .orElseThrow(() -> Refusal.notFound("problem " + id + " with this store"));
    }

    /** Newest first. */
    public Page<StoreProblem> list(Connection store, @Nullable UUID orderId, PageRequest page) {
        List<StoreProblem> rows = db.sql("""
                        select * from listed_store_problems
                        where store_id = :store and id < :before and (:order::uuid is null or order_id = :order)
                        order by id desc
                        limit :limit
                        """)
                .param("store", store.id())
                .param("before", page.after(UUID::fromString).orElse(Ids.HIGHEST))
                .param("order", orderId)
                .param("limit", page.fetchSize())
                .query((row, number) -> problem(row, store))
                .list();
        return page.page(rows, StoreProblem::id);
    }

    private static StoreProblem problem(ResultSet row, Connection store) throws SQLException {
        var kind = WireName.parse(StoreProblem.Kind.class, row.getString("kind"));
        String order = row.getString("store_order_id");
        boolean ofTheStore = order.equals(NO_ORDER);
        return new StoreProblem(
                row.getObject("id", UUID.class),
                kind,
                ofTheStore ? null : order,
                ofTheStore ? null : requireNonNullElse(row.getString("number"), order),
                ofTheStore ? null : store.pageOf(order),
                row.getObject("order_id", UUID.class),
                row.getString("detail"),
                row.getObject("since", OffsetDateTime.class).toInstant(),
                actionsOn(kind));
    }

    private static List<Action> actionsOn(StoreProblem.Kind kind) {
        return switch (kind) {
            case NOT_PLACED -> List.of(Action.MEND, Action.RETRY, Action.DISMISS);
            case DOUBTFUL -> List.of(Action.ACCEPT, Action.MEND, Action.DISMISS);
            case NOT_WRITTEN_BACK, UNREADABLE -> List.of(Action.RETRY, Action.DISMISS);
            case TOO_LATE -> List.of(Action.DISMISS);
            case STORE_FAULT -> List.of(Action.RETRY);
        };
    }
}
