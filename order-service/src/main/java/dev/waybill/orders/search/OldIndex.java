package dev.waybill.orders.search;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The orders that have yet to be indexed again. Until then they are found as they were before the upgrade. */
@Repository
public class OldIndex {

    private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");

    private final JdbcClient db;

    OldIndex(JdbcClient db) {
        this.db = db;
    }

    /** A {@code like} pattern for the text anywhere in an order's old words. */
    public static String like(String text) {
        String folded = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        return "%" + folded.replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_") + "%";
    }

    /** Asked each time, since a restore can bring some back. */
    public boolean holdsAny() {
        return !newest(1).isEmpty();
    }

    public List<UUID> newest(int limit) {
        return db.sql("select order_id from old_order_search order by order_id desc limit ?")
                .param(limit)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Returns those that it held. */
    public List<UUID> remove(Collection<UUID> orderIds) {
        return db.sql("delete from old_order_search where order_id = any (?) returning order_id")
                .param(orderIds.toArray(UUID[]::new))
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Gives its space back once it is empty, unless somebody is reading it. */
    public void shrink() {
        db.sql("""
                do $$ begin
                    if pg_relation_size('old_order_search') > 0 then
                        lock table old_order_search nowait;
                        if not exists (select from old_order_search) then
                            truncate old_order_search;
                        end if;
                    end if;
                exception when lock_not_available then null;
                end $$
                """).update();
    }
}
