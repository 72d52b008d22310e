package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.MethodMapping;
import dev.waybill.contracts.shipping.MethodRequest;
import dev.waybill.contracts.shipping.MethodView;
import dev.waybill.delivery.method.Names;
import dev.waybill.delivery.method.ReconsiderShipments;
import dev.waybill.delivery.method.Setup;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.problem.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Adds, changes and deletes shipping methods. No name or alias ever means two. */
@Service
class EditMethods {

    private final StoredSetup stored;
    private final WaitingParcels waiting;
    private final ReconsiderShipments reconsider;
    private final AuditLog audit;

    EditMethods(StoredSetup stored, WaitingParcels waiting, ReconsiderShipments reconsider, AuditLog audit) {
        this.stored = stored;
        this.waiting = waiting;
        this.reconsider = reconsider;
        this.audit = audit;
    }

    @Transactional
    MethodView put(String name, MethodRequest given, @Nullable String ifMatch, Caller caller) {
        stored.beginEdit();
        if (given.carrier() == CarrierKind.EASYPOST) {
            requireWhatEasyPostNeeds();
        }
        List<StoredMethod> others = new ArrayList<>(stored.methods());
        StoredBox box = given.box() == null
                ? null
                : stored.box(given.box()).orElseThrow(() -> Refusal.invalid("/box", "is not the name of a box"));
        StoredMethod method =
                stored.method(name).orElseGet(() -> new StoredMethod(NewNames.checked(name, others.size(), "methods")));
        others.remove(method);
        MethodView before = method.version() == 0 ? null : method.view();
        Tagged.requireUnchanged(ifMatch, method);
        method.countEdit();
        method.describe(given, box);
        requireOwnNames(method, others);
        if (given.isDefault()) {
            others.stream().filter(StoredMethod::isDefault).forEach(StoredMethod::stopBeingTheDefault);
        }
        stored.keep(method);
        reconsider.soon();
        audit.record(caller, "method.put", method.name(), SetupChanges.ofMethod(before, method.view()));
        return method.view();
    }

    @Transactional
    MethodView addAlias(MethodMapping mapping, Caller caller) {
        stored.beginEdit();
        List<StoredMethod> others = new ArrayList<>(stored.methods());
        StoredMethod method = stored.method(mapping.method())
                .orElseThrow(() -> Refusal.invalid("/method", "is not the name of a method"));
        others.remove(method);
        if (!method.keys().contains(Names.keyOf(mapping.name()))) {
            if (method.view().aliases().size() >= MethodRequest.MOST_ALIASES) {
                throw Refusal.conflict(
                        "too_many", "A method can have at most " + MethodRequest.MOST_ALIASES + " aliases.");
            }
            MethodView before = method.view();
            method.countEdit();
            method.addAlias(mapping.name());
            requireOwnNames(method, others);
            reconsider.soon();
            audit.record(caller, "method.map", method.name(), SetupChanges.ofMethod(before, method.view()));
        }
        return method.view();
    }

    /** Not while parcels wait under it, which would all need a person. */
    @Transactional
    void delete(String name, @Nullable String ifMatch, Caller caller) {
        stored.beginEdit();
        StoredMethod method = stored.method(name).orElseThrow(() -> Refusal.notFound("shipping method " + name));
        Tagged.requireUnchanged(ifMatch, method);
        long parcels = waiting.under(method.name());
        if (parcels > 0) {
            throw Refusal.conflict(
                    "in_use",
                    "Parcels wait for a label under this method: " + parcels
                            + ". Ship them, or give them another method.");
        }
        stored.remove(method);
        reconsider.soon();
        audit.record(caller, "method.delete", method.name(), SetupChanges.ofMethod(method.view(), null));
    }

    private void requireWhatEasyPostNeeds() {
        Setup setup = stored.read();
        if (!setup.account().exists() || setup.shipFrom() == null) {
            throw Refusal.conflict(
                    "carrier_not_set_up",
                    "EasyPost needs "
                            + (setup.shipFrom() == null ? "the address that parcels leave from" : "an API key")
                            + ". Give that first.");
        }
    }

    private static void requireOwnNames(StoredMethod method, List<StoredMethod> others) {
        Set<String> own = method.keys();
        for (StoredMethod other : others) {
            other.keys().stream().filter(own::contains).findFirst().ifPresent(key -> {
                throw Refusal.conflict("name_taken", "\"" + key + "\" already means the method " + other.name() + ".");
            });
        }
    }
}
