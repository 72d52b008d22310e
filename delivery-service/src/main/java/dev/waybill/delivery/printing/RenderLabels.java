package dev.waybill.delivery.printing;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
import dev.waybill.delivery.customs.Declaration;
import dev.waybill.delivery.label.Invoice;
import dev.waybill.delivery.label.LabelContent;
import dev.waybill.delivery.label.LabelDocument;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.rule.NotAllowed;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Makes the pages of a shipment that has a label: the carrier's where it sold them, and else Waybill's own. */
@Component
class RenderLabels {

    /** Gathers labels in one document. */
    interface Sheaf {

        /** Returns whether the label and all of its papers could be added. */
        boolean add(Shipment shipment);
    }

    private final LabelFiles files;
    private final LabelPrinter printer;
    private final Conversions carrier;
    private final Setups setups;

    RenderLabels(LabelFiles files, LabelPrinter printer, Conversions carrier, Setups setups) {
        this.files = files;
        this.printer = printer;
        this.carrier = carrier;
        this.setups = setups;
    }

    /** The label, with its papers behind it. A carrier's PDF that has none is handed out as it was sold. */
    LabelFile pdf(Shipment shipment) {
        Setup setup = setups.current();
        if (isDrawnHere(shipment) || !papers(shipment, setup).isEmpty()) {
            return assembled(shipment, setup);
        }
        return files.label(shipment)
                .filter(sold -> sold.type().equals(MediaType.APPLICATION_PDF))
                .orElseGet(() -> assembled(shipment, setup));
    }

    private LabelFile assembled(Shipment shipment, Setup setup) {
        try (LabelDocument document = printer.newDocument()) {
            if (!add(shipment, setup, document)) {
                throw noCopy();
            }
            return document.toPdf();
        }
    }

    /** Where the carrier gives none, its label is sent to the printer as a picture. */
    LabelFile zpl(Shipment shipment) throws InterruptedException {
        if (isDrawnHere(shipment)) {
            return printer.zpl(contentOf(shipment, setups.current()));
        }
        Optional<LabelFile> converted = files.zpl(shipment);
        if (converted.isPresent()) {
            return converted.get();
        }
        LabelFile sold = files.label(shipment).orElseThrow(RenderLabels::noCopy);
        if (sold.type().equals(LabelFile.ZPL)) {
            return sold;
        }
        if (sold.type().equals(MediaType.IMAGE_PNG)) {
            converted = carrier.toZpl(requireNonNull(shipment.reference()));
            converted.ifPresent(zpl -> files.keepZpl(shipment, zpl));
        }
        try {
            return converted.orElseGet(() -> printer.zpl(sold));
        } catch (IllegalArgumentException unreadable) {
            throw noCopy();
        }
    }

    /** All its labels go by the setup of this moment. */
    Sheaf into(LabelDocument document) {
        Setup setup = setups.current();
        return shipment -> add(shipment, setup, document);
    }

    private boolean add(Shipment shipment, Setup setup, LabelDocument document) {
        List<LabelFile> papers = papers(shipment, setup);
        if (isDrawnHere(shipment)) {
            document.draw(contentOf(shipment, setup));
            return papers.stream().allMatch(document::append);
        }
        try {
            // Joined first, so that no label is added without its papers.
            return files.label(shipment)
                    .map(label -> papers.isEmpty()
                            ? label
                            : printer.join(Stream.concat(Stream.of(label), papers.stream())
                                    .toList()))
                    .map(document::append)
                    .orElse(false);
        } catch (IllegalArgumentException unreadable) {
            return false;
        }
    }

    /** The carrier's forms. Where it gives none, as when its label is the declaration, a commercial invoice. */
    List<LabelFile> papers(Shipment shipment) {
        return papers(shipment, setups.current());
    }

    private List<LabelFile> papers(Shipment shipment, Setup setup) {
        List<LabelFile> forms = shipment.reference() == null ? List.of() : files.papers(shipment);
        Address shop = setup.sender();
        boolean abroad = shipment.handling().route().abroad()
                || setup.crossesCustoms(shipment.consignment().shipTo());
        if (!forms.isEmpty() || shop == null || !abroad) {
            return forms;
        }
        Declaration declared = Declaration.of(shipment, shop);
        return declared.isComplete()
                ? List.of(printer.invoice(invoiceOf(shipment, declared, shop, setup.customsSigner())))
                : List.of();
    }

    private static Invoice invoiceOf(Shipment shipment, Declaration declared, Address shop, String signer) {
        Consignment order = shipment.consignment();
        Address customer = requireNonNull(shipment.booking()).shipTo();
        return new Invoice(
                order.title(),
                LocalDate.ofInstant(order.dueAt(), ZoneId.systemDefault()),
                order.isReturn() ? customer : shop,
                order.isReturn() ? shop : customer,
                shipment.trackingCode(),
                declared.currency(),
                declared.lines().stream()
                        .map(line -> new Invoice.Line(
                                line.name(),
                                line.hsCode(),
                                line.originCountry(),
                                Math.toIntExact(line.quantity()),
                                line.grams(),
                                requireNonNull(line.value())))
                        .toList(),
                order.isReturn() ? customer.name() : signer,
                order.isReturn());
    }

    private static LabelContent contentOf(Shipment shipment, Setup setup) {
        Consignment order = shipment.consignment();
        Address shop = setup.sender();
        Address customer = requireNonNull(shipment.booking()).shipTo();
        String code = requireNonNull(shipment.trackingCode());
        if (order.isReturn()) {
            if (shop == null) {
                throw new NotAllowed(
                        "label_unprintable",
                        "A return label needs the shop's address. Give it in the shipping settings.");
            }
            return new LabelContent(
                    customer,
                    shop,
                    code,
                    order.title(),
                    shipment.weightGrams(),
                    LabelContent.Service.RETURN,
                    shop.phone(),
                    null,
                    null);
        }
        Money collect = order.contents().collect();
        return new LabelContent(
                shop,
                customer,
                code,
                order.title(),
                shipment.weightGrams(),
                order.express() ? LabelContent.Service.EXPRESS : LabelContent.Service.STANDARD,
                customer.phone(),
                order.wishes().instructions(),
                collect == null ? null : collect.text());
    }

    private static boolean isDrawnHere(Shipment shipment) {
        return requireNonNull(shipment.label()).carrier().equals(Label.OWN_FLEET);
    }

    private static NotAllowed noCopy() {
        return new NotAllowed(
                "label_unprintable", "Waybill has no printable copy of this label. Print it at the carrier.");
    }
}
