package dev.waybill.orders.search;

import dev.waybill.servicekit.commit.Columns;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Finds orders by a whole tracking code, however it is spaced. Nearly every code is found in its parcel's own row. Those
 * that were replaced, or that a person spaced, are kept here as well.
 */
@Repository
public class TrackingCodes {

    /** A code that an order's parcel has or had. */
    public record Code(UUID orderId, String code) {

        /** Whether its parcel's row is enough to find it by. */
        public boolean isPlain() {
            return code.equals(plain(code));
        }
    }

    private final JdbcClient db;

    TrackingCodes(JdbcClient db) {
        this.db = db;
    }

    public List<UUID> ordersWith(Query query) {
        return db.sql("""
                        select order_id from parcels where tracking_code = :code
                        union select order_id from other_tracking_codes where code = :code
                        """)
                .param("code", plain(query.typed()))
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    public void keep(List<Code> codes) {
        List<Code> readable =
                codes.stream().filter(code -> !plain(code.code()).isEmpty()).toList();
        if (!readable.isEmpty()) {
            db.sql("insert into other_tracking_codes select * from unnest(?::text[], ?::uuid[]) on conflict do nothing")
                    .params(Columns.of(readable)
                            .and(code -> plain(code.code()))
                            .and(Code::orderId)
                            .arrays())
                    .update();
        }
    }

    /** Of orders from before the upgrade, whose timeline is the only record of a replaced code. */
    public void keepEarlier(List<UUID> orderIds) {
        if (orderIds.isEmpty()) {
            return;
        }
        keep(db.sql("""
                        select order_id, tracking_code as code from parcels
                        where order_id = any (:ids) and tracking_code ~ '[^0-9A-Z]'
                        union
                        select order_id, substring(detail from '\\S+$') from timeline
                        where order_id = any (:ids) and event = 'labelled' and detail ~ '\\S$' and not exists (
                            select from parcels
                            where parcels.order_id = timeline.order_id and strpos(detail, tracking_code) > 0)
                        """)
                .param("ids", orderIds.toArray(UUID[]::new))
                .query(Code.class)
                .list());
    }

    private static String plain(String code) {
        return Folding.of(code).toUpperCase(Locale.ROOT);
    }
}
