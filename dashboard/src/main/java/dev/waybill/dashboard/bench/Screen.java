package dev.waybill.dashboard.bench;

import dev.waybill.contracts.bench.BatchView;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.WaitingParcels;
import dev.waybill.dashboard.page.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * What the bench shows after a step: a parcel, or else a batch and what waits.
 *
 * @param verdict on the step, which is also heard
 * @param file what the browser is to print now
 */
record Screen(
        @Nullable OpenParcel parcel,
        @Nullable BatchView batch,
        @Nullable WaitingParcels waiting,
        @Nullable Outcome verdict,
        @Nullable ToPrint file) {

    /** @param label whether it is one label, which a thermal printer can also have as ZPL */
    record ToPrint(String url, boolean label) {}

    static Screen of(BenchParcel parcel, @Nullable String box) {
        return of(new OpenParcel(parcel, box, null));
    }

    static Screen of(OpenParcel parcel) {
        return new Screen(parcel, null, null, null, null);
    }

    /** It leaves the rest of the page as it is. */
    static Screen only(Outcome verdict) {
        return new Screen(null, null, null, verdict, null);
    }

    Screen saying(Outcome outcome) {
        return new Screen(parcel, batch, waiting, outcome, file);
    }

    Screen printing(String url, boolean label) {
        return new Screen(parcel, batch, waiting, verdict, new ToPrint(url, label));
    }

    public long unfinished() {
        return batch == null
                ? 0
                : batch.parcels().stream()
                        .filter(entry -> entry.step().isUpToThePacker())
                        .count();
    }

    public boolean hasLabels() {
        return batch != null && batch.parcels().stream().anyMatch(entry -> entry.step() == BenchStep.DONE);
    }

    public String words(BenchStep step) {
        return switch (step) {
            case CHECK -> "To pack";
            case TAKE_OUT -> "Holds a wrong item";
            case WEIGH -> "To weigh";
            case AWAIT_LABEL -> "Waits for its label";
            case PRINT -> "Label to print";
            case DONE -> "Done";
            case PUT_ASIDE -> "With the office";
            case CALLED_BACK -> "Called back";
            case WITHDRAWN -> "Do not pack";
        };
    }

    public String tone(BenchStep step) {
        return switch (step) {
            case CHECK, WEIGH -> "plain";
            case AWAIT_LABEL, PRINT -> "busy";
            case DONE -> "good";
            case PUT_ASIDE -> "warn";
            case TAKE_OUT, CALLED_BACK, WITHDRAWN -> "bad";
        };
    }
}
