package dev.waybill.delivery.slip;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.contracts.shipment.Item;
import dev.waybill.delivery.label.LabelDocument;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.label.PackingSlip;
import dev.waybill.delivery.label.PickList;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.problem.Refusal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Draws pick lists and packing slips from the plans in force. */
@Service
public class PrintPapers {

    /** About 300 pages. */
    private static final int MOST_LINES = 10_000;

    private final Shipments shipments;
    private final Slips slips;
    private final Setups setups;
    private final LabelPrinter printer;

    PrintPapers(Shipments shipments, Slips slips, Setups setups, LabelPrinter printer) {
        this.shipments = shipments;
        this.slips = slips;
        this.setups = setups;
        this.printer = printer;
    }

    public LabelFile slip(UUID id) {
        Shipment shipment = shipments.get(id);
        if (shipment.consignment().erased()) {
            throw Refusal.conflict("erased", "The customer's details were erased.");
        }
        if (shipment.consignment().isReturn() || !(shipment.isFreeToLeave() || shipment.hasLeft())) {
            throw Refusal.conflict(
                    "not_to_pack", "The parcel is not to be packed: it is cancelled, waits, or is a return.");
        }
        return papers(document -> addSlips(List.of(id), any -> null, document));
    }

    public LabelFile pickList(List<UUID> ids) {
        return papers(document -> document.draw(pickListOf("Pick list", ids)));
    }

    /**
     * A batch's slips, behind its pick list if that is wanted.
     *
     * @param positions of its parcels, in their order
     */
    public LabelFile batch(long number, Map<UUID, Integer> positions, boolean withPickList) {
        List<UUID> ids = List.copyOf(positions.keySet());
        return papers(document -> {
            if (withPickList) {
                document.draw(pickListOf("Pick list of batch " + number, ids));
            }
            addSlips(ids, id -> "Batch " + number + ", no. " + positions.get(id), document);
        });
    }

    private PickList pickListOf(String title, List<UUID> ids) {
        Map<String, BenchLine> sums = new TreeMap<>();
        Map<String, Integer> parcelsBySku = new HashMap<>();
        List<String> picked = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        Set<UUID> unknown = new LinkedHashSet<>(ids);
        shipments.forEach(List.copyOf(unknown), shipment -> {
            unknown.remove(shipment.id());
            Consignment asked = shipment.consignment();
            if (!shipment.isFreeToLeave() || asked.isReturn()) {
                leftOut.add(asked.title() + " (not to be packed)");
            } else if (shipment.handling().packing() != null) {
                leftOut.add(asked.title() + " (packed already)");
            } else {
                picked.add(asked.title());
                asked.items().forEach(item -> Lines.addTo(sums, item));
                asked.items().stream()
                        .map(Item::sku)
                        .distinct()
                        .forEach(sku -> parcelsBySku.merge(sku, 1, Integer::sum));
                requireRoomFor(sums.size());
            }
        });
        if (!unknown.isEmpty()) {
            throw Refusal.notFound("shipment " + unknown.iterator().next());
        }
        List<PickList.Product> products = sums.values().stream()
                .map(sum -> new PickList.Product(sum, requireNonNull(parcelsBySku.get(sum.sku()))))
                .toList();
        return new PickList(
                title, LocalDate.now(ZoneId.systemDefault()), setups.current().sender(), products, picked, leftOut);
    }

    /** The codes are stored before the file is sent, so every slip that exists can be scanned. */
    private void addSlips(List<UUID> ids, Function<UUID, @Nullable String> place, LabelDocument document) {
        SortedMap<String, UUID> codes = new TreeMap<>();
        List<PackingSlip> wanted = new ArrayList<>();
        Address shop = setups.current().sender();
        shipments.forEach(ids, shipment -> {
            Consignment asked = shipment.consignment();
            String code = Slips.codeOf(shipment);
            codes.put(code, shipment.id());
            wanted.add(new PackingSlip(
                    code,
                    asked.title(),
                    place.apply(shipment.id()),
                    asked.express(),
                    shop,
                    asked.shipTo(),
                    asked.wishes().note(),
                    Lines.of(asked.items())));
            requireRoomFor(wanted.stream().mapToInt(slip -> slip.lines().size()).sum());
        });
        wanted.forEach(document::draw);
        slips.add(codes);
    }

    private LabelFile papers(Consumer<LabelDocument> pages) {
        try (LabelDocument document = printer.newDocument()) {
            pages.accept(document);
            return document.toPdf();
        }
    }

    private static void requireRoomFor(int lines) {
        if (lines > MOST_LINES) {
            throw Refusal.conflict(
                    "too_many_lines",
                    "These parcels have more than 10,000 lines, which is too much for one file. Take fewer at a time.");
        }
    }
}
