package dev.waybill.delivery.printing;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.label.LabelDocument;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Hands out live labels, and never one that must not go on a parcel. */
@Service
class PrintLabels {

    record Run(LabelFile file, int skipped) {}

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final RenderLabels labels;
    private final LabelPrinter printer;
    private final AuditLog audit;
    private final Continuity continuity;
    private final TransactionOperations transactions;

    PrintLabels(
            Shipments shipments,
            ChangeShipments changes,
            RenderLabels labels,
            LabelPrinter printer,
            AuditLog audit,
            Continuity continuity,
            TransactionOperations transactions) {
        this.shipments = shipments;
        this.changes = changes;
        this.labels = labels;
        this.printer = printer;
        this.audit = audit;
        this.continuity = continuity;
        this.transactions = transactions;
    }

    /** @param expectedCode the label that the caller was told to print, if any */
    LabelFile print(UUID id, @Nullable String expectedCode, LabelFormat format) throws InterruptedException {
        Shipment shipment = withLiveLabel(id, expectedCode);
        if (format == LabelFormat.PDF) {
            return labels.pdf(shipment);
        }
        LabelFile zpl = labels.zpl(shipment);
        // The carrier may have been asked for it, and that takes long enough for a cancel.
        withLiveLabel(id, shipment.trackingCode());
        return zpl;
    }

    LabelFile printPapers(UUID id) {
        List<LabelFile> papers = labels.papers(withLiveLabel(id, null));
        if (papers.isEmpty()) {
            throw Refusal.conflict(
                    "no_papers", "The parcel crosses no customs border, or its customs data is not complete.");
        }
        return printer.join(papers);
    }

    private Shipment withLiveLabel(UUID id, @Nullable String expectedCode) {
        continuity.footing().refuseIfRestored();
        Shipment shipment = shipments.get(id);
        requireLiveLabel(shipment, expectedCode);
        return shipment;
    }

    /**
     * In the order given. One that was cancelled or collected meanwhile does not stop the others. Those for which the
     * document has no room stay unprinted.
     */
    Run printAll(List<UUID> ids, Once once, Caller caller) {
        continuity.footing().refuseIfRestored();
        List<UUID> wanted = ids.stream().distinct().toList();
        Map<UUID, Label> printed = new HashMap<>();
        try (LabelDocument document = printer.newDocument()) {
            ByteBudget.inParts(wanted, part -> {
                for (Shipment shipment : labelledAmong(part)) {
                    if (!document.isFull() && labels.add(shipment, document)) {
                        printed.put(shipment.id(), requireNonNull(shipment.label()));
                    }
                }
            });
            if (printed.isEmpty()) {
                throw Refusal.conflict("not_labelled", "None of these shipments has a label to print.");
            }
            LabelFile pdf = document.toPdf();
            // A repeat gets a file that is drawn anew, since a stored one could hold a label that is void by then.
            once.commit(Integer.class, () -> {
                markPrinted(printed, caller, shipment -> true);
                audit.record(caller, "labels.print", "selection", printed.size() + " printed");
                return printed.size();
            });
            // That file may hold a label that the first did not.
            if (once.name() != null) {
                transactions.executeWithoutResult(
                        transaction -> markPrinted(printed, caller, shipment -> shipment.printedAt() == null));
            }
            return new Run(pdf, wanted.size() - printed.size());
        }
    }

    private List<Shipment> labelledAmong(List<UUID> ids) {
        return shipments.findAll(ids).stream()
                .filter(shipment -> shipment.status() == ShipmentStatus.LABELLED
                        && !shipment.restored().mayHaveBeenPrinted())
                .sorted(Comparator.comparingInt(shipment -> ids.indexOf(shipment.id())))
                .toList();
    }

    private void markPrinted(Map<UUID, Label> printed, Caller caller, Predicate<Shipment> which) {
        ByteBudget.inParts(
                List.copyOf(printed.keySet()),
                part -> changes.apply(
                        shipments.lock(part).stream().filter(which).toList(),
                        caller,
                        (shipment, now) -> shipment.printed(requireNonNull(printed.get(shipment.id())), now)));
    }

    private static void requireLiveLabel(Shipment shipment, @Nullable String expectedCode) {
        boolean takenAway = expectedCode != null && shipment.consignment().waiting() && shipment.label() == null;
        if (takenAway || shipment.status() == ShipmentStatus.VOIDING || shipment.status() == ShipmentStatus.VOIDED) {
            throw Refusal.conflict("label_voided", "The label is void: the order was cancelled, held or changed.");
        }
        if (shipment.consignment().erased()) {
            throw Refusal.conflict("erased", "The customer's details were erased, and the label with them.");
        }
        if (expectedCode != null && !Label.codeAsTyped(expectedCode).equals(shipment.trackingCode())) {
            throw Refusal.conflict("label_replaced", "That is no longer the label of this shipment.");
        }
        if (shipment.label() == null) {
            String why = shipment.reason() == null ? "" : " " + shipment.reason();
            throw Refusal.conflict("not_labelled", "The shipment has no label yet." + why);
        }
    }
}
