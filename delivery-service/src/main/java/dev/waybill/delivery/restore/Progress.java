package dev.waybill.delivery.restore;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.sync.PlansWanted;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** How far the check of a gap has come. All instances share it, and it outlasts them. */
@Repository
public class Progress {

    /**
     * What has been done about the open gap.
     *
     * @param sampled whether the order service has shown the last that it heard before a restart
     * @param ordersRestored whether it was restored too, since this database's backup
     * @param peerCompares whether it is known to understand the question
     */
    public record Steps(
            @Nullable String carrierCursor,
            boolean carrierDone,
            boolean sampled,
            @Nullable UUID plansAfter,
            boolean plansDone,
            boolean ordersRestored,
            boolean peerCompares) {}

    /** @param confirmed whether a person has since confirmed all that waited */
    record BothRestored(OffsetDateTime at, boolean confirmed) {}

    private final JdbcClient db;

    Progress(JdbcClient db) {
        this.db = db;
    }

    /** A new gap starts from the beginning. */
    public Steps of(Footing footing) {
        db.sql("""
                update catch_up
                set gap_until = :gap, carrier_cursor = null, carrier_done = false, sampled = false, plans_after = null,
                    plans_done = false, orders_restored = false
                where gap_until is distinct from :gap
                """).param("gap", gapOf(footing)).update();
        return db.sql("select * from catch_up").query(Steps.class).single();
    }

    /** Makes plans, and the end of a restore, take turns until the transaction ends. */
    void lock() {
        db.sql("select only_row from catch_up for update").query().singleRow();
    }

    void carrierListed(Footing footing, @Nullable String next) {
        db.sql("update catch_up set carrier_cursor = ?, carrier_done = ? where gap_until = ? and not carrier_done")
                .param(next)
                .param(next == null)
                .param(gapOf(footing))
                .update();
    }

    /** Whether the question is new, or was last asked this long ago. If so, it counts as asked now. */
    boolean mayAsk(PlansWanted question, Duration patience) {
        return db.sql("""
                update catch_up set asked = :question, asked_at = now()
                where asked is distinct from :question or asked_at <= now() - :patience * interval '1 millisecond'
                """)
                        .param("question", question.toString())
                        .param("patience", patience.toMillis())
                        .update()
                > 0;
    }

    void sampled() {
        db.sql("update catch_up set sampled = true").update();
    }

    void plansHeard(@Nullable UUID next, boolean ordersRestored) {
        db.sql("""
                update catch_up
                set plans_after = ?, plans_done = ?, orders_restored = orders_restored or ?
                """).param(next).param(next == null).param(ordersRestored).update();
    }

    void peerCompares() {
        db.sql("update catch_up set peer_compares = true where not peer_compares")
                .update();
    }

    void bothRestored() {
        db.sql("update catch_up set both_restored_at = clock_timestamp(), confirmed = false")
                .update();
    }

    Optional<BothRestored> lastBothRestored() {
        return db.sql("select both_restored_at as at, confirmed from catch_up where both_restored_at is not null")
                .query(BothRestored.class)
                .optional();
    }

    void confirmIfNoneWaits() {
        db.sql("""
                update catch_up set confirmed = true
                where not confirmed and not exists (select from shipments where attention_cause = ?)
                """).param(Cause.RESTORED.wireName()).update();
    }

    private static OffsetDateTime gapOf(Footing footing) {
        return footing.gapUntil().atOffset(ZoneOffset.UTC);
    }
}
