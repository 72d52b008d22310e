package dev.waybill.servicekit.parked;

import dev.waybill.contracts.operations.Replayed;
import dev.waybill.messaging.inbox.ParkedMessage;
import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.messaging.inbox.ParkedSelection;
import dev.waybill.messaging.inbox.ReplayParked;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes messages off the parked list for an operator, with an audit entry in each transaction that does. */
@Service
class ClearParked {

    private final ParkedMessages parked;
    private final ReplayParked replays;
    private final AuditLog audit;

    ClearParked(ParkedMessages parked, ReplayParked replays, AuditLog audit) {
        this.parked = parked;
        this.replays = replays;
        this.audit = audit;
    }

    Replayed replay(ParkedSelection selection, Caller caller) {
        var result = replays.replay(selection, handled -> {
            var ids = handled.stream().map(ParkedMessage::id).toList();
            note(caller, "messages.replay", ids.size(), new ParkedSelection(ids, selection.cause()));
        });
        return new Replayed(result.replayed(), result.failed());
    }

    @Transactional
    int discard(ParkedSelection selection, Caller caller) {
        int discarded = parked.discard(selection);
        if (discarded > 0) {
            note(caller, "messages.discard", discarded, selection);
        }
        return discarded;
    }

    private void note(Caller caller, String action, int count, ParkedSelection selection) {
        String ids = selection.ids() == null ? "" : " of the ids " + selection.ids();
        String cause = selection.cause() == null ? "" : " with the cause: " + selection.cause();
        audit.record(caller, action, "parked messages", count + ids + cause);
    }
}
