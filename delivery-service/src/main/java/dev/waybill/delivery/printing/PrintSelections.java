package dev.waybill.delivery.printing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.bench.LabelChoice;
import dev.waybill.contracts.bench.PrintRun;
import dev.waybill.delivery.label.LabelDocument;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.delivery.shipment.Timeline;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Gives each chosen label to one person, and says of every other why not. */
@Service
class PrintSelections {

    private static final int MOST_NAMED = 5;

    /** Which of the labels that were printed before are wanted too. */
    enum Again {
        NONE,
        OWN,
        ALL
    }

    record Printout(UUID runId, LabelFile file, int skipped) {}

    /** @param code of the label that goes into the file, unless there is an obstacle */
    private record Entry(
            UUID id,
            String title,
            @Nullable String code,
            @Nullable Obstacle obstacle) {

        boolean prints() {
            return obstacle == null;
        }

        LabelChoice choice() {
            return new LabelChoice(id, code);
        }

        Entry stoppedBy(Obstacle found) {
            return new Entry(id, title, code, found);
        }
    }

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final Timeline timeline;
    private final Packers packers;
    private final RenderLabels pages;
    private final PrintLabels labels;
    private final LabelPrinter printer;
    private final PrintRuns runs;
    private final AuditLog audit;
    private final Continuity continuity;
    private final TransactionOperations transactions;

    PrintSelections(
            Shipments shipments,
            ChangeShipments changes,
            Timeline timeline,
            Packers packers,
            RenderLabels pages,
            PrintLabels labels,
            LabelPrinter printer,
            PrintRuns runs,
            AuditLog audit,
            Continuity continuity,
            TransactionOperations transactions) {
        this.shipments = shipments;
        this.changes = changes;
        this.timeline = timeline;
        this.packers = packers;
        this.pages = pages;
        this.labels = labels;
        this.printer = printer;
        this.runs = runs;
        this.audit = audit;
        this.continuity = continuity;
        this.transactions = transactions;
    }

    /** Marks them printed. The file is fetched afterwards, as often as the printer needs. */
    PrintRun start(List<LabelChoice> chosen, Again again, Once once, Caller caller) {
        try (LabelDocument trial = printer.newDocument()) {
            List<Entry> drawn = draw(chosen, again, caller, trial);
            return runs.get(once.commit(UUID.class, () -> record(claim(drawn, again, caller, true), caller)));
        }
    }

    /** Marks them printed, and gives their file at once. */
    Printout print(List<LabelChoice> chosen, Again again, Once once, Caller caller) {
        try (LabelDocument document = printer.newDocument()) {
            List<Entry> drawn = draw(chosen, again, caller, document);
            List<Entry> claimed = new ArrayList<>();
            UUID runId = once.commit(UUID.class, () -> {
                claimed.addAll(claim(drawn, again, caller, true));
                return record(claimed, caller);
            });
            // A repeat gets a file that is drawn anew, since a stored one could hold a label that is void by then.
            // So it may hold a label that the first did not.
            if (claimed.isEmpty()) {
                transactions.executeWithoutResult(transaction -> claimed.addAll(claim(drawn, again, caller, false)));
            }
            List<LabelChoice> got =
                    claimed.stream().filter(Entry::prints).map(Entry::choice).toList();
            LabelFile file = claimed.equals(drawn) ? document.toPdf() : labels.printAgain(got);
            return new Printout(runId, file, claimed.size() - got.size());
        }
    }

    /** Drawing takes too long to hold locks for, and only drawing tells whether a label can be printed and has room. */
    private List<Entry> draw(List<LabelChoice> chosen, Again again, Caller caller, LabelDocument document) {
        continuity.footing().refuseIfRestored();
        Map<UUID, LabelChoice> wanted = new LinkedHashMap<>();
        chosen.forEach(choice -> wanted.putIfAbsent(choice.shipmentId(), choice));
        Map<UUID, String> atTheBench = packers.of(wanted.keySet());
        Map<UUID, Entry> entries = new LinkedHashMap<>();
        wanted.keySet().forEach(id -> entries.put(id, new Entry(id, id.toString(), null, Obstacle.UNKNOWN)));
        RenderLabels.Sheaf sheaf = pages.into(document);
        shipments.forEach(List.copyOf(wanted.keySet()), shipment -> {
            String shown = requireNonNull(wanted.get(shipment.id())).trackingCode();
            Obstacle obstacle = obstacleTo(shipment, shown, atTheBench, again, caller)
                    .or(() -> document.isFull() ? Optional.of(Obstacle.NO_ROOM) : Optional.empty())
                    .or(() -> sheaf.add(shipment) ? Optional.empty() : Optional.of(Obstacle.NO_COPY))
                    .orElse(null);
            entries.put(
                    shipment.id(),
                    new Entry(shipment.id(), shipment.consignment().title(), shipment.trackingCode(), obstacle));
        });
        return List.copyOf(entries.values());
    }

    /** Looks again while the rows are locked, so that of two people who print at once, one gets each label. */
    private List<Entry> claim(List<Entry> drawn, Again again, Caller caller, boolean marksReprints) {
        Map<UUID, Entry> entries = new LinkedHashMap<>();
        drawn.forEach(entry -> entries.put(entry.id(), entry));
        ByteBudget.inParts(drawn.stream().filter(Entry::prints).map(Entry::id).toList(), part -> {
            List<Shipment> locked = shipments.lock(part);
            Map<UUID, String> atTheBench = packers.of(part);
            List<Shipment> toMark = new ArrayList<>();
            for (Shipment shipment : locked) {
                Entry entry = requireNonNull(entries.get(shipment.id()));
                Optional<Obstacle> obstacle = obstacleTo(shipment, entry.code(), atTheBench, again, caller);
                if (obstacle.isPresent()) {
                    entries.put(entry.id(), entry.stoppedBy(obstacle.get()));
                } else if (marksReprints || shipment.printedAt() == null) {
                    toMark.add(shipment);
                }
            }
            changes.apply(toMark, caller, (shipment, now) -> shipment.printed(requireNonNull(shipment.label()), now));
        });
        List<Entry> claimed = List.copyOf(entries.values());
        if (claimed.stream().noneMatch(Entry::prints)) {
            throw nothingToPrint(claimed);
        }
        return claimed;
    }

    private Optional<Obstacle> obstacleTo(
            Shipment shipment, @Nullable String code, Map<UUID, String> atTheBench, Again again, Caller caller) {
        return Obstacle.to(shipment, code).or(() -> {
            if (shipment.printedAt() == null) {
                return Optional.ofNullable(atTheBench.get(shipment.id()))
                        .filter(packer -> !packer.equals(caller.actor()))
                        .map(Obstacle::withPacker);
            }
            return again == Again.ALL
                    ? Optional.empty()
                    : Optional.of(timeline.whoPrinted(shipment))
                            .filter(person -> again == Again.NONE || !person.equals(caller.actor()))
                            .map(Obstacle::printedBy);
        });
    }

    private UUID record(List<Entry> claimed, Caller caller) {
        List<PrintRun.Printed> printed = new ArrayList<>();
        List<PrintRun.LeftOut> leftOut = new ArrayList<>();
        for (Entry entry : claimed) {
            Obstacle obstacle = entry.obstacle();
            if (obstacle == null) {
                printed.add(new PrintRun.Printed(
                        printed.size() + 1, entry.id(), entry.title(), requireNonNull(entry.code()), null));
            } else {
                leftOut.add(new PrintRun.LeftOut(entry.id(), entry.title(), obstacle.why()));
            }
        }
        UUID id = Ids.next();
        runs.add(new PrintRun(id, Ids.timeOf(id), caller.actor(), printed, leftOut));
        audit.record(caller, "labels.print", "selection", printed.size() + " printed");
        return id;
    }

    private static Refusal nothingToPrint(List<Entry> entries) {
        String named = entries.stream()
                .limit(MOST_NAMED)
                .map(entry ->
                        entry.title() + " " + requireNonNull(entry.obstacle()).why())
                .collect(joining("; "));
        String more = entries.size() > MOST_NAMED ? "; and " + (entries.size() - MOST_NAMED) + " more" : "";
        return Refusal.conflict(
                requireNonNull(entries.get(0).obstacle()).code(), "No label was printed: " + named + more + ".");
    }
}
