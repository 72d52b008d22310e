package dev.waybill.delivery.restore;

import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.commit.Ids;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Settles what the carrier and the order service have told, in the transaction that lets work go on. */
@Service
class EndRestore {

    private static final int BATCH = 200;

    private final JdbcClient db;
    private final Shipments shipments;
    private final ChangeShipments changes;
    private final FoundLabels found;
    private final AdoptFound adopt;
    private final Progress progress;
    private final CarrierRecords carrier;

    EndRestore(
            JdbcClient db,
            Shipments shipments,
            ChangeShipments changes,
            FoundLabels found,
            AdoptFound adopt,
            Progress progress,
            CarrierRecords carrier) {
        this.db = db;
        this.shipments = shipments;
        this.changes = changes;
        this.found = found;
        this.adopt = adopt;
        this.progress = progress;
        this.carrier = carrier;
    }

    /** A label for a parcel that the order service does not know shows that it was restored too, unnoticed. */
    void run(boolean ordersRestored) {
        if (found.setAsideOrphans() || ordersRestored) {
            progress.bothRestored();
            changeAll(
                    "status in ('pending', 'packing', 'booking', 'labelled', 'voiding')",
                    (shipment, now) -> shipment.restored().inDoubt());
        }
        for (List<UUID> ids = found.adopters(BATCH); !ids.isEmpty(); ids = found.adopters(BATCH)) {
            ByteBudget.inParts(ids, part -> {
                List<Shipment> locked = shipments.lock(part);
                changes.apply(locked, adopt.labelsOf(locked));
            });
        }
        if (carrier.canBeAsked()) {
            changeAll(
                    "status = 'labelled' and attention_cause in ('rebuilt', 'restored')",
                    (shipment, now) -> shipment.restored().refunded(now));
        }
        changeAll(
                "status = 'voiding' and booking ->> 'reference' is null and tracking_code is null",
                (shipment, now) -> shipment.restored().stopped(now));
    }

    private void changeAll(String condition, ChangeShipments.Event event) {
        for (List<UUID> ids = next(condition, Ids.LOWEST);
                !ids.isEmpty();
                ids = next(condition, ids.get(ids.size() - 1))) {
            ByteBudget.inParts(ids, part -> changes.apply(shipments.lock(part), event));
        }
    }

    private List<UUID> next(String condition, UUID after) {
        return db.sql("select id from shipments where " + condition + " and id > ? order by id limit ?")
                .params(after, BATCH)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }
}
