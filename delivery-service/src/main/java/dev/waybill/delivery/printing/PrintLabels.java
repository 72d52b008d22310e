package dev.waybill.delivery.printing;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.bench.LabelChoice;
import dev.waybill.contracts.bench.PrintRun;
import dev.waybill.delivery.label.LabelDocument;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Hands out live labels, and never one that must not go on a parcel. */
@Service
public class PrintLabels {

    private final Shipments shipments;
    private final RenderLabels labels;
    private final LabelPrinter printer;
    private final Continuity continuity;

    PrintLabels(Shipments shipments, RenderLabels labels, LabelPrinter printer, Continuity continuity) {
        this.shipments = shipments;
        this.labels = labels;
        this.printer = printer;
        this.continuity = continuity;
    }

    /**
     * One label. It marks nothing.
     *
     * @param expectedCode the label that the caller was told to print, if any
     */
    public LabelFile print(UUID id, @Nullable String expectedCode, LabelFormat format) throws InterruptedException {
        Shipment shipment = withLiveLabel(id, expectedCode);
        if (format == LabelFormat.PDF) {
            return labels.pdf(shipment);
        }
        LabelFile zpl = labels.zpl(shipment);
        // The carrier may have been asked for it, and that takes long enough for a cancel.
        withLiveLabel(id, shipment.trackingCode());
        return zpl;
    }

    public LabelFile printPapers(UUID id) {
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

    /** In the order given, those that are printed and still live. It marks nothing. */
    public LabelFile printAgain(List<LabelChoice> wanted) {
        continuity.footing().refuseIfRestored();
        Map<UUID, LabelChoice> choices = new LinkedHashMap<>();
        wanted.forEach(choice -> choices.put(choice.shipmentId(), choice));
        List<UUID> added = new ArrayList<>();
        try (LabelDocument document = printer.newDocument()) {
            RenderLabels.Sheaf sheaf = labels.into(document);
            shipments.forEach(List.copyOf(choices.keySet()), shipment -> {
                String code = requireNonNull(choices.get(shipment.id())).trackingCode();
                if (shipment.printedAt() == null || Obstacle.to(shipment, code).isPresent()) {
                    return;
                }
                if (document.isFull()) {
                    throw Refusal.conflict(
                            "too_large", "These labels are more than 32 MiB. Print from a later one on.");
                }
                if (sheaf.add(shipment)) {
                    added.add(shipment.id());
                }
            });
            if (added.isEmpty()) {
                throw Refusal.conflict("not_labelled", "None of these parcels is at the shop with a printed label.");
            }
            return document.toPdf();
        }
    }

    /** With the reason for each label that would now be left out. */
    PrintRun asItStands(PrintRun run) {
        Map<UUID, PrintRun.Printed> printed = new LinkedHashMap<>();
        run.labels().forEach(label -> printed.put(label.shipmentId(), label));
        shipments.forEach(List.copyOf(printed.keySet()), shipment -> {
            PrintRun.Printed label = requireNonNull(printed.get(shipment.id()));
            Obstacle.to(shipment, label.trackingCode())
                    .ifPresent(found -> printed.put(
                            shipment.id(),
                            new PrintRun.Printed(
                                    label.position(),
                                    shipment.id(),
                                    label.title(),
                                    label.trackingCode(),
                                    found.why())));
        });
        return new PrintRun(run.id(), run.at(), run.by(), List.copyOf(printed.values()), run.leftOut());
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
