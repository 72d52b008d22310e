package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.UnknownMethod;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Counts the parcels that wait on a method, or for one. */
@Repository
class WaitingParcels {

    private static final int MOST_NAMES = 500;

    private final JdbcClient db;

    WaitingParcels(JdbcClient db) {
        this.db = db;
    }

    long under(String method) {
        return db.sql("""
                        select count(*) from shipments
                        where status in ('pending', 'packing', 'booking', 'voiding') and handling -> 'route' ->> 'method' = ?
                        """).param(method).query(Long.class).single();
    }

    /** The name that has waited longest comes first. */
    List<UnknownMethod> unknownMethods() {
        return db.sql("""
                        select min(name) as name, count(*), min(waiting_since) as oldest_at
                        from shipments,
                             coalesce(handling -> 'route' ->> 'method', consignment -> 'wishes' ->> 'method') as name
                        where attention_cause = 'unknown_method'
                        group by lower(name)
                        order by oldest_at
                        limit ?
                        """)
                .param(MOST_NAMES)
                .query((row, number) -> new UnknownMethod(
                        row.getString("name"),
                        row.getLong("count"),
                        row.getTimestamp("oldest_at").toInstant()))
                .list();
    }
}
