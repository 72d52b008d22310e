package dev.waybill.dashboard.bench;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.bench.BatchSummary;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.ServiceDown;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/bench")
class BenchController {

    private static final String SCREEN = "bench/screen :: screen";

    private final Service delivery;
    private final Screens screens;
    private final BatchSteps batches;
    private final ParcelSteps parcels;

    BenchController(Services services, Screens screens, BatchSteps batches, ParcelSteps parcels) {
        this.delivery = services.delivery();
        this.screens = screens;
        this.batches = batches;
        this.parcels = parcels;
    }

    @GetMapping
    String page(Shown shown, Model model) {
        model.addAttribute("screen", read(shown));
        return "bench/bench";
    }

    @GetMapping("/screen")
    String screen(Shown shown, Model model) {
        model.addAttribute("screen", read(shown));
        return SCREEN;
    }

    /** Always answers with a verdict, and with how things stand after it where that is known. */
    @PostMapping("/keys")
    String keys(Shown shown, @RequestParam String keys, Model model) {
        Screen screen;
        try {
            screen = step(shown, keys);
        } catch (Refused refused) {
            screen = read(shown).saying(Outcome.failed(inWords(refused.problem())));
        } catch (ServiceDown down) {
            screen = Screen.only(Outcome.failed(
                    down.getMessage() + " Whether that counted is not known. Look at the screen once it is back."));
        }
        model.addAttribute("screen", screen);
        return SCREEN;
    }

    @GetMapping("/batches")
    String batches(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("batches", delivery.page(Route.to("/bench/batches").page(cursor), BatchSummary.class));
        return "bench/batches";
    }

    private Screen step(Shown shown, String typed) {
        Optional<OpenParcel> open =
                Optional.ofNullable(shown.parcel()).map(id -> new OpenParcel(screens.parcel(id), shown.box(), null));
        Supplier<OpenParcel> parcel = () -> open.orElseThrow(() -> Refused.because("Scan a slip first."));
        Keys keys = open.map(OpenParcel::work)
                .filter(work -> work.step().isBeingFilled())
                .map(work -> Keys.read(typed, work.lines(), work.shipment().weightGrams()))
                .orElseGet(() -> Keys.read(typed, List.of(), 0));
        return switch (keys.meaning()) {
            case NEXT -> batches.next(shown, keys.number());
            case POSITION -> batches.open(shown, requireNonNull(keys.number()));
            case PAPER -> batches.scan(keys.code());
            case LABELS_AGAIN -> batches.printLabels(shown, keys.number());
            case GIVE_BACK -> batches.giveBack(shown);
            case CLOSE -> screens.read(Shown.OWN_BATCH);
            case PRINT ->
                open.filter(any -> keys.number() == null)
                        .map(each -> parcels.print(each, shown.step() == BenchStep.DONE))
                        .orElseGet(() -> batches.printPapers(shown, keys.number()));
            case ITEM -> parcels.scanItem(parcel.get(), keys.code(), keys.times());
            case BY_HAND -> parcels.checkByHand(parcel.get(), keys.number(), keys.times());
            case BOX -> parcels.chooseBox(parcel.get(), keys.number());
            case WEIGHT -> parcels.pack(parcel.get(), keys.number(), null);
            case KEEP_THE_LABEL -> parcels.pack(parcel.get(), null, null);
            case QUOTE -> parcels.quote(parcel.get(), keys.number());
            case USE_RATE -> parcels.packAt(parcel.get(), Quote.shownAs(shown.quote()), keys.number());
            case SLIP -> parcels.printSlip(parcel.get());
            case CUSTOMS -> parcels.printCustoms(parcel.get());
            case YES -> parcels.confirm(parcel.get(), shown.calledBack());
            case START_OVER -> parcels.startOver(parcel.get());
            case MISSING -> parcels.reportMissing(parcel.get());
        };
    }

    private Screen read(Shown shown) {
        try {
            return screens.read(shown);
        } catch (ServiceDown down) {
            return Screen.only(Outcome.notKnown(down.getMessage() + " The bench goes on by itself when it is back."));
        }
    }

    private static String inWords(Problem problem) {
        if (problem.status() == HttpServletResponse.SC_PRECONDITION_FAILED) {
            return "That did not count: the parcel was changed meanwhile, or in another window. This is how it stands now.";
        }
        List<Problem.FieldError> errors = requireNonNullElse(problem.errors(), List.of());
        return errors.isEmpty()
                ? problem.detail()
                : "That did not count: it " + errors.get(0).detail() + ".";
    }
}
