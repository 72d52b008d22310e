package dev.waybill.delivery.carrier.easypost;

import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.commit.Ids;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * Gives each open parcel the job that buys, refunds or follows its label. One that ran across a restore may have been
 * reported done to a database that never saw its work.
 */
@Service
class ResumeWork {

    private static final int BATCH = 200;

    private final JdbcClient db;
    private final Shipments shipments;
    private final EasyPostJobs jobs;

    ResumeWork(JdbcClient db, Shipments shipments, EasyPostJobs jobs) {
        this.db = db;
        this.shipments = shipments;
        this.jobs = jobs;
    }

    /** Commits as it goes, since one transaction over all their jobs would deadlock with the workers. */
    void run(Instant now) {
        for (List<UUID> ids = openAfter(Ids.LOWEST); !ids.isEmpty(); ids = openAfter(ids.get(ids.size() - 1))) {
            ByteBudget.inParts(ids, part -> jobs.resume(shipments.findAll(part), now));
        }
    }

    private List<UUID> openAfter(UUID id) {
        return db.sql("""
                select id from shipments
                where status not in ('delivered', 'returned', 'lost', 'voided') and id > ?
                  and (status = 'booking' or booking ->> 'reference' is not null)
                order by id limit ?
                """)
                .params(id, BATCH)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }
}
