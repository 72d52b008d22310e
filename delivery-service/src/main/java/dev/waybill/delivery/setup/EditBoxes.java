package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.BoxRequest;
import dev.waybill.contracts.shipping.BoxView;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.problem.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Adds, changes and deletes boxes. A parcel keeps the figures of the box as it was when it was packed. */
@Service
class EditBoxes {

    private final StoredSetup stored;
    private final AuditLog audit;

    EditBoxes(StoredSetup stored, AuditLog audit) {
        this.stored = stored;
        this.audit = audit;
    }

    @Transactional
    BoxView put(String name, BoxRequest given, @Nullable String ifMatch, Caller caller) {
        stored.beginEdit();
        StoredBox box = stored.box(name)
                .orElseGet(() ->
                        new StoredBox(NewNames.checked(name, stored.boxes().size(), "boxes")));
        BoxView before = box.version() == 0 ? null : box.view();
        Tagged.requireUnchanged(ifMatch, box);
        box.countEdit();
        box.describe(given);
        stored.keep(box);
        audit.record(caller, "box.put", box.name(), SetupChanges.ofBox(before, box.view()));
        return box.view();
    }

    @Transactional
    void delete(String name, @Nullable String ifMatch, Caller caller) {
        stored.beginEdit();
        StoredBox box = stored.box(name).orElseThrow(() -> Refusal.notFound("box " + name));
        Tagged.requireUnchanged(ifMatch, box);
        stored.methods().stream().filter(method -> method.uses(box)).findFirst().ifPresent(method -> {
            throw Refusal.conflict("in_use", "The method " + method.name() + " uses this box. Give it another first.");
        });
        stored.remove(box);
        audit.record(caller, "box.delete", box.name(), SetupChanges.ofBox(box.view(), null));
    }
}
