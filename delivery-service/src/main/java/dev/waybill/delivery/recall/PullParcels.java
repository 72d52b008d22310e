package dev.waybill.delivery.recall;

import dev.waybill.contracts.bench.CallBack;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes a person's word that a box which was called back is dealt with. */
@Service
class PullParcels {

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final CallBacks callBacks;
    private final AuditLog audit;

    PullParcels(Shipments shipments, ChangeShipments changes, CallBacks callBacks, AuditLog audit) {
        this.shipments = shipments;
        this.changes = changes;
        this.callBacks = callBacks;
        this.audit = audit;
    }

    @Transactional
    CallBack pull(UUID id, CallBack.Reason actedOn, Caller caller) {
        List<Shipment> locked = shipments.lock(List.of(id));
        CallBack called = locked.stream()
                .findFirst()
                .flatMap(callBacks::of)
                .orElseThrow(() -> Refusal.notFound("call-back for that parcel. Somebody may have pulled it already"));
        if (called.reason() != actedOn) {
            throw Refusal.of(
                    HttpStatus.PRECONDITION_FAILED,
                    "changed_meanwhile",
                    "The order has changed again. Read what to do with the box now.");
        }
        callBacks.remove(List.of(id));
        changes.apply(
                locked, caller, (shipment, now) -> shipment.needs(Cause.REPACK) ? shipment.retried(now) : shipment);
        audit.record(caller, "shipment.pull", id, actedOn.wireName());
        return called;
    }
}
