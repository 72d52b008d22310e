package dev.waybill.servicekit.restore;

import dev.waybill.messaging.Outages;
import dev.waybill.servicekit.commit.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Notices that the database was restored, or may have been.
 *
 * <p>A plain copy of PostgreSQL's files cannot be told from a restart. So every restart opens a gap, which the service
 * checks against those who know better. The gap counts as a restore if the database's identity has changed, or once
 * that check finds something missing.
 */
@Component
public class Continuity {

    private static final Logger log = LoggerFactory.getLogger(Continuity.class);

    private final JdbcClient db;
    private volatile @Nullable String installation;

    Continuity(JdbcClient db) {
        this.db = db;
    }

    /** Never cached, so not even the first transaction on a restored database takes it for the old one. */
    public Footing footing() {
        Optional<Footing> footing = read();
        while (footing.isEmpty()) {
            openGap();
            footing = read();
        }
        return footing.get();
    }

    /** Somebody knows what this database does not. That makes an open gap a restore. */
    public void confirmRestore(String evidence) {
        int confirmed = db.sql("""
                update service_kit.continuity set restored = true, restored_at = clock_timestamp()
                where gap_from is not null and not restored
                """).update();
        if (confirmed > 0) {
            warn(evidence);
        }
    }

    /** Closes the gap, unless it has widened or turned out a restore since. Returns whether it did. */
    public boolean settle(Footing checked) {
        boolean settled = db.sql("""
                update service_kit.continuity set gap_from = null, restored = false, alive_at = clock_timestamp()
                where gap_from is not null and gap_until = ? and restored = ? and mark = service_kit.mark()
                """)
                        .params(checked.gapUntil().atOffset(ZoneOffset.UTC), checked.restored())
                        .update()
                > 0;
        if (settled && checked.restored()) {
            log.info("The restored database has caught up, and work goes on");
        }
        return settled;
    }

    /** A short name that stays with the data through every restore, and tells it from other installations'. */
    public String installation() {
        String name = installation;
        if (name == null) {
            name = db.sql("select installation from service_kit.continuity")
                    .query(String.class)
                    .single();
            installation = name;
        }
        return name;
    }

    /**
     * Keeps the next gap from beginning before now. A service that helps the other to catch up calls this, so that a
     * later restore of its own is not taken for one of both.
     */
    public void noteAlive() {
        db.sql(
                        "update service_kit.continuity set alive_at = now() where gap_from is null and mark = service_kit.mark()")
                .update();
    }

    @Scheduled(fixedDelay = 15, initialDelay = 15, timeUnit = TimeUnit.SECONDS)
    void keepTheNextGapShort() {
        try {
            noteAlive();
        } catch (RuntimeException failure) {
            if (!Outages.isDatabaseOutage(failure)) {
                throw failure;
            }
        }
    }

    /** Empty if the database is not the one that the row describes. */
    private Optional<Footing> read() {
        return db.sql("""
                select clock_timestamp() as now, gap_from, gap_until, restored, restored_at,
                       mark = service_kit.mark() as fits
                from service_kit.continuity
                """)
                .query((row, number) ->
                        row.getBoolean("fits") ? Optional.of(footingIn(row)) : Optional.<Footing>empty())
                .single();
    }

    /** A part of the identity that is readable only now, or no longer, is no difference. */
    private void openGap() {
        db.sql("""
                update service_kit.continuity
                set mark = service_kit.mark(), identity = seen.identity,
                    gap_from = least(gap_from, alive_at), gap_until = clock_timestamp(),
                    restored = restored or seen.differs,
                    restored_at = case when seen.differs then clock_timestamp() else restored_at end
                from (select current as identity, current || old.identity <> old.identity || current as differs
                      from service_kit.identity() as current, service_kit.continuity as old) as seen
                where mark <> service_kit.mark()
                returning seen.differs
                """)
                .query(Boolean.class)
                .optional()
                .filter(differs -> differs)
                .ifPresent(differs -> warn("it is a copy of the one that ran before"));
    }

    private static void warn(String evidence) {
        log.warn("The database was restored: {}. Some work waits until it has caught up", evidence);
    }

    private static Footing footingIn(ResultSet row) throws SQLException {
        return new Footing(
                row.getObject("now", OffsetDateTime.class).toInstant(),
                Times.orNull(row, "gap_from"),
                row.getObject("gap_until", OffsetDateTime.class).toInstant(),
                row.getBoolean("restored"),
                Times.orNull(row, "restored_at"));
    }
}
