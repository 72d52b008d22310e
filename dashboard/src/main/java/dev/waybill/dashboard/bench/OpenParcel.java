package dev.waybill.dashboard.bench;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.packing.Labelling;
import dev.waybill.dashboard.page.Show;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The parcel on the screen, and what its packer is told to do.
 *
 * @param chosenBox null for the usual one
 * @param quote if the packer has just asked for the rates
 */
record OpenParcel(
        BenchParcel work,
        @Nullable String chosenBox,
        @Nullable Quote quote) {

    private static final int MOST_LINES = 50;

    public Labelling labelling() {
        return new Labelling(work.shipment());
    }

    public @Nullable String box() {
        return chosenBox == null ? work.box() : chosenBox;
    }

    public boolean isAt(String step) {
        return work.step().wireName().equals(step);
    }

    /** Of a long parcel, those that still lack units come first. */
    public List<BenchLine> lines() {
        return work.lines().size() <= MOST_LINES
                ? work.lines()
                : work.lines().stream()
                        .sorted(Comparator.comparing(line -> line.lacking() == 0))
                        .limit(MOST_LINES)
                        .toList();
    }

    public long lacking() {
        return work.lines().stream().mapToLong(BenchLine::lacking).sum();
    }

    public boolean keepsItsLabel() {
        return work.labelledGrams() != null && chosenBox == null;
    }

    public boolean mayBeWeighedAgain() {
        return work.shipment().packedAt() != null && labelling().allows("pack") && work.callBack() == null;
    }

    public boolean hasRates() {
        return labelling().allows("choose_rate") && (work.step() == BenchStep.WEIGH || mayBeWeighedAgain());
    }

    public String headline() {
        return switch (work.step()) {
            case CHECK -> "Scan the items: " + Show.number(lacking()) + " to go";
            case TAKE_OUT -> "Take it out of the box";
            case WEIGH -> keepsItsLabel() ? "Close the box" : "Weigh the box";
            case AWAIT_LABEL -> labelling().headline();
            case PRINT -> "The label is ready.";
            case DONE -> work.shipment().status().hasLeft() ? "It has left" : "Packed and printed";
            case PUT_ASIDE -> "Put it aside";
            case CALLED_BACK -> "Called back";
            case WITHDRAWN -> "Do not pack it";
        };
    }

    public String advice() {
        ShipmentView shipment = work.shipment();
        return switch (work.step()) {
            case CHECK -> "";
            case TAKE_OUT -> work.stray() + " Nothing counts until it is out.";
            case WEIGH ->
                keepsItsLabel()
                        ? "It has a label for " + Show.number(requireNonNull(work.labelledGrams()))
                                + " g. Keep that, or type the weight in grams."
                                + (shipment.cost() == null ? "" : " Another weight buys another label.")
                        : "Type the weight of the whole parcel in grams.";
            case AWAIT_LABEL ->
                "It prints by itself. If it takes long, go on: the parcel comes up again with its label.";
            case PRINT -> "Packed: " + labelling().packed() + ".";
            case DONE ->
                shipment.status().hasLeft() ? "Do not pack it again." : "Stick the label on, and scan the next slip.";
            case PUT_ASIDE ->
                Optional.ofNullable(shipment.attentionCause())
                                .map(cause -> cause.title() + ". ")
                                .orElse("")
                        + "The office has it on its list. Keep the slip with the box: it comes up again once that is settled.";
            case CALLED_BACK -> new Recalled(requireNonNull(work.callBack())).advice();
            case WITHDRAWN ->
                "Its order was cancelled, is on hold, or is being changed. "
                        + (shipment.packedAt() == null ? "Put its items back." : "");
        };
    }
}
