package dev.waybill.dashboard.bench;

import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.CallBack;
import dev.waybill.contracts.bench.ItemCheck;
import dev.waybill.contracts.bench.Weighing;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.contracts.shipping.RateChoice;
import dev.waybill.contracts.shipping.RateView;
import dev.waybill.dashboard.packing.Labelling;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** What a packer does with the parcel on the screen. Each change is bound to the version that was shown. */
@Component
class ParcelSteps {

    private final Service delivery;
    private final Screens screens;

    ParcelSteps(Services services, Screens screens) {
        this.delivery = services.delivery();
        this.screens = screens;
    }

    Screen scanItem(OpenParcel open, String code, int times) {
        return check(open, new ItemCheck(code, null, times));
    }

    /** Without a line, the first that lacks units. */
    Screen checkByHand(OpenParcel open, @Nullable Integer line, int times) {
        int number = Optional.ofNullable(line)
                .or(() -> open.work().lines().stream()
                        .filter(each -> each.lacking() > 0)
                        .map(BenchLine::number)
                        .findFirst())
                .orElseThrow(() -> Refused.because("Every item is checked already."));
        return check(open, new ItemCheck(null, number, times));
    }

    Screen chooseBox(OpenParcel open, @Nullable Integer number) {
        List<String> boxes = open.work().boxes();
        if (number == null || number < 1 || number > boxes.size()) {
            throw Refused.because("Type B, a space and the number of a box.");
        }
        String box = boxes.get(number - 1);
        return Screen.of(open.work(), box.equals(open.work().box()) ? null : box)
                .saying(Outcome.done("In the box " + box + "."));
    }

    Screen quote(OpenParcel open, @Nullable Integer grams) {
        if (grams == null) {
            throw Refused.because("Type Q, a space and the weight.");
        }
        Route route = Route.to(
                        "/bench/parcels/{id}/rates", open.work().shipment().id())
                .with("box", open.box())
                .with("weightGrams", grams);
        List<RateView> rates = delivery.awaitPage(route, RateView.class).items();
        if (rates.isEmpty()) {
            throw Refused.because("No carrier offers a rate for this parcel.");
        }
        return Screen.of(new OpenParcel(open.work(), open.chosenBox(), new Quote(grams, rates)))
                .saying(Outcome.done("The rates for " + Show.number(grams) + " g. Nothing is bought yet."));
    }

    Screen packAt(OpenParcel open, Quote quote, @Nullable Integer number) {
        return pack(open, quote.grams(), quote.choice(number));
    }

    /** Without a weight, it keeps its label. */
    Screen pack(OpenParcel open, @Nullable Integer grams, @Nullable RateChoice rate) {
        ShipmentView before = open.work().shipment();
        BenchParcel packed = post(open, "pack", new Weighing(open.chosenBox(), grams, rate));
        ShipmentView after = packed.shipment();
        String said = "Packed: " + new Labelling(after).packed() + ".";
        if (before.printedAt() == null) {
            return Screen.of(packed, null).saying(Outcome.done(said));
        }
        return Screen.of(packed, null)
                .saying(
                        packed.step() == BenchStep.DONE
                                ? Outcome.done(said + " Its label was printed before, and stands.")
                                : Outcome.warning(
                                        said + " Throw label " + before.trackingCode() + " away: it gets another."));
    }

    /** @param shownAsPrinted if not, it is refused where another window has printed it meanwhile */
    Screen print(OpenParcel open, boolean shownAsPrinted) {
        boolean again = shownAsPrinted
                && open.work().step() == BenchStep.DONE
                && open.labelling().allows("print");
        BenchParcel done = again ? open.work() : post(open, "print", null);
        ShipmentView shipment = done.shipment();
        String url = UriComponentsBuilder.fromPath("/bench/parcels/{id}/label")
                .queryParam("trackingCode", "{code}")
                .encode()
                .buildAndExpand(shipment.id(), shipment.trackingCode())
                .toUriString();
        String label = "Label " + shipment.trackingCode() + " for " + Show.parcelName(shipment);
        return Screen.of(done, null)
                .saying(Outcome.done(label + (again ? " again. Throw the first away." : ".")))
                .printing(url, true);
    }

    Screen printSlip(OpenParcel open) {
        return file(open, "slip", "The packing slip.");
    }

    Screen printCustoms(OpenParcel open) {
        return file(open, "papers", "The customs papers.");
    }

    /** The packer has done what the screen asked. */
    Screen confirm(OpenParcel open, CallBack.@Nullable Reason shownReason) {
        if (shownReason == null) {
            return Screen.of(post(open, "taken-out", null), open.chosenBox()).saying(Outcome.done("It is out. Go on."));
        }
        UUID id = open.work().shipment().id();
        CallBack pulled = delivery.post(
                Route.to("/call-backs/{id}/pulled", id), new CallBack.Pulled(shownReason), CallBack.class);
        return Screen.of(screens.parcel(id), null).saying(Outcome.done(pulled.title() + " is pulled."));
    }

    Screen startOver(OpenParcel open) {
        return Screen.of(post(open, "start-over", null), open.chosenBox())
                .saying(Outcome.done("Nothing counts as checked. Empty the box, and scan each item again."));
    }

    Screen reportMissing(OpenParcel open) {
        return Screen.of(post(open, "missing", null), null)
                .saying(Outcome.warning("The office is told what is missing. Put the other items back."));
    }

    private Screen check(OpenParcel open, ItemCheck item) {
        BenchParcel after = post(open, "checks", item);
        Screen screen = Screen.of(after, open.chosenBox());
        String stray = after.stray();
        if (stray != null) {
            return screen.saying(Outcome.failed(stray));
        }
        List<BenchLine> before = open.work().lines();
        return screen.saying(Outcome.done(after.lines().stream()
                .filter(line -> line.number() > before.size() || !line.equals(before.get(line.number() - 1)))
                .findFirst()
                .map(line ->
                        line.name() + ": " + Show.number(line.checked()) + " of " + Show.number(line.quantity()) + ".")
                .orElse("It was counted before.")));
    }

    private static Screen file(OpenParcel open, String name, String said) {
        return Screen.of(open.work(), open.chosenBox())
                .saying(Outcome.done(said))
                .printing("/bench/parcels/" + open.work().shipment().id() + "/" + name, false);
    }

    private BenchParcel post(OpenParcel open, String step, @Nullable Object body) {
        Route route =
                Route.to("/bench/parcels/{id}/{step}", open.work().shipment().id(), step);
        return delivery.post(route.ifUnchanged(), body, BenchParcel.class);
    }
}
