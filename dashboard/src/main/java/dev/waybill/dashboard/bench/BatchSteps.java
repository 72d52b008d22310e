package dev.waybill.dashboard.bench;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.bench.BatchRequest;
import dev.waybill.contracts.bench.BatchView;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.bench.BenchScan;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.ScannedCode;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What a packer does between parcels. */
@Component
class BatchSteps {

    private final Service delivery;
    private final Screens screens;

    BatchSteps(Services services, Screens screens) {
        this.delivery = services.delivery();
        this.screens = screens;
    }

    /** The next unfinished parcel, after the one that is shown. With none left, the next batch. */
    Screen next(Shown shown, @Nullable Integer size) {
        Optional<BatchView> own = screens.batch(Shown.OWN_BATCH);
        List<BatchView.Member> parcels = own.map(BatchView::parcels).orElse(List.of());
        Optional<BatchView.Member> next = Stream.concat(
                        parcels.stream()
                                .dropWhile(entry -> !entry.shipmentId().equals(shown.parcel()))
                                .skip(1),
                        parcels.stream())
                .filter(entry -> entry.step().isUpToThePacker())
                .findFirst();
        if (next.isPresent() && size == null) {
            return opened(next.get());
        }
        if (shown.parcel() != null && size == null) {
            return screens.of(own.orElse(null)).saying(Outcome.done("Nothing is left to do in this batch."));
        }
        BatchView taken = delivery.post(Route.to("/bench/batches"), new BatchRequest(size), BatchView.class);
        return screens.of(taken)
                .saying(Outcome.done("Batch " + taken.number() + " is yours, with "
                        + Show.count(taken.parcels().size(), "parcel") + "."))
                .printing(papersOf(taken), false);
    }

    Screen open(Shown shown, int position) {
        BatchView batch = batchOf(shown);
        return opened(batch.parcels().stream()
                .filter(entry -> entry.position() == position)
                .findAny()
                .orElseThrow(() -> Refused.because("Batch " + batch.number() + " has no parcel " + position + ".")));
    }

    Screen scan(String code) {
        BenchScan scan;
        try {
            scan = delivery.post(Route.to("/bench/scans"), new ScannedCode(code), BenchScan.class);
        } catch (Refused refused) {
            // The last parcel is closed, so that this one's items are not counted into it.
            return screens.read(Shown.OWN_BATCH)
                    .saying(Outcome.failed(refused.problem().detail()));
        }
        BenchParcel parcel = scan.parcel();
        return Screen.of(parcel, null)
                .saying(
                        scan.outdated() && parcel.callBack() == null && parcel.step() != BenchStep.WITHDRAWN
                                ? Outcome.warning(
                                        "The order has changed since that was printed. Throw it away, and go by the screen.")
                                : onOpening(parcel));
    }

    Screen printPapers(Shown shown, @Nullable Integer from) {
        BatchView batch = batchOf(shown);
        require(batch, from, BenchStep::isUpToThePacker, "is still to be packed");
        return screens.of(batch)
                .saying(Outcome.done(
                        from == null ? "The pick list and the slips." : "The slips from no. " + from + " on."))
                .printing(papersOf(batch) + (from == null ? "" : "?from=" + from), false);
    }

    Screen printLabels(Shown shown, @Nullable Integer from) {
        BatchView batch = batchOf(shown);
        require(batch, from, step -> step == BenchStep.DONE, "has a printed label");
        int first = requireNonNullElse(from, 1);
        return screens.of(batch)
                .saying(Outcome.done("The printed labels again, from no. " + first + " on. Throw any doubles away."))
                .printing("/bench/batches/" + batch.number() + "/labels?from=" + first, false);
    }

    /** Only the batch that is on the screen. */
    Screen giveBack(Shown shown) {
        Long number = shown.batch();
        if (number == null || shown.parcel() != null) {
            throw Refused.because("Only a batch that is on the screen can be given back.");
        }
        BatchView closed = delivery.post(Route.to("/bench/batches/{number}/give-back", number), null, BatchView.class);
        long open = closed.parcels().stream()
                .filter(entry -> entry.step().isUpToThePacker())
                .count();
        return screens.read(Shown.OWN_BATCH)
                .saying(Outcome.done("Batch " + number + " is given back, with " + Show.count(open, "unfinished parcel")
                        + ". Put any picked items back."));
    }

    private Screen opened(BatchView.Member entry) {
        BenchParcel parcel = screens.parcel(entry.shipmentId());
        return Screen.of(parcel, null).saying(onOpening(parcel));
    }

    private BatchView batchOf(Shown shown) {
        return screens.batch(shown).orElseThrow(() -> Refused.because("You have no batch. N takes one."));
    }

    private static Outcome onOpening(BenchParcel parcel) {
        String name = Show.parcelName(parcel.shipment());
        return switch (parcel.step()) {
            case CHECK, WEIGH -> Outcome.done(name + " is open.");
            case AWAIT_LABEL, PRINT, DONE ->
                Outcome.warning(name + " is packed already. Do not fill another box for it.");
            case TAKE_OUT, PUT_ASIDE, CALLED_BACK, WITHDRAWN ->
                Outcome.failed("Stop: " + name + " cannot go on as it is.");
        };
    }

    private static void require(BatchView batch, @Nullable Integer from, Predicate<BenchStep> step, String what) {
        if (batch.parcels().stream()
                .noneMatch(entry -> entry.position() >= requireNonNullElse(from, 1) && step.test(entry.step()))) {
            throw Refused.because(
                    "No parcel " + (from == null ? "of this batch " : "from no. " + from + " on ") + what + ".");
        }
    }

    private static String papersOf(BatchView batch) {
        return "/bench/batches/" + batch.number() + "/papers";
    }
}
