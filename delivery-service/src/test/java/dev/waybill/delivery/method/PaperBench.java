package dev.waybill.delivery.method;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipping.BuyAt;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.carrier.easypost.EasyPost;
import dev.waybill.delivery.carrier.ownfleet.OwnFleet;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.shipment.Dispatch;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One parcel under the real rules, with a carrier that takes each step when it is told to, and no database. */
final class PaperBench {

    static final List<String> METHODS = List.of("Van", "Post", "Letter");

    private static final LabelPrinter PRINTER = new LabelPrinter(List.of());
    private static final Setup SETUP = new Setup(
            Map.of(
                    "van", method("Van", CarrierKind.OWN_FLEET, BuyAt.ON_ARRIVAL),
                    "post", method("Post", CarrierKind.EASYPOST, BuyAt.AT_PACKING),
                    "letter", method("Letter", CarrierKind.EASYPOST, BuyAt.ON_ARRIVAL)),
            Method.plain(CarrierKind.OWN_FLEET, Parcels.SMALL),
            Map.of(),
            null,
            new Account("key", "", null));

    /** What the carrier was told, and whether it has sold and not refunded that. */
    static final class Quote {
        final String reference;
        final Shipment askedFor;
        final Declared declared;
        boolean live;

        Quote(String reference, Shipment askedFor, Declared declared) {
            this.reference = reference;
            this.askedFor = askedFor;
            this.declared = declared;
        }
    }

    private final Dispatch dispatch = new DispatchByMethod(SETUP, List.of(new OwnFleet(PRINTER), new EasyPost()));
    private final Map<String, Quote> quotes = new HashMap<>();
    private final Deque<Quote> uncommitted = new ArrayDeque<>();
    private Shipment shipment;

    PaperBench(TestOrder order) {
        shipment = Parcels.of(order);
        apply(opened -> opened);
    }

    Shipment shipment() {
        return shipment;
    }

    List<Quote> liveAtTheCarrier() {
        return quotes.values().stream().filter(quote -> quote.live).toList();
    }

    void apply(UnaryOperator<Shipment> event) {
        Shipment after = event.apply(shipment);
        shipment = after.awaits(ShipmentStatus.BOOKING) && after.booking() == null
                ? dispatch.takeUp(after, Parcels.START)
                : after;
    }

    /** Any number of workers may hold a quote, and each for as long as it likes. */
    void quote() {
        if (shipment.awaits(ShipmentStatus.BOOKING) && shipment.booking() == null) {
            Method method = SETUP.methodOf(shipment).orElseThrow();
            var quote = new Quote(
                    "shp_" + quotes.size(),
                    shipment,
                    new Declared(method.name(), method.parcelOf(shipment).orElseThrow()));
            quotes.put(quote.reference, quote);
            uncommitted.add(quote);
        }
    }

    /** The carrier sells, and its reply is lost. */
    void commitAndBuy() {
        Quote quote = uncommitted.poll();
        if (quote != null) {
            apply(current -> current.purchase().buying(quote.reference, quote.askedFor, quote.declared, Parcels.START));
            quote.live = shipment.purchase().wantsQuoteFor(quote.askedFor) && shipment.hasBooking(quote.reference);
        }
    }

    void readBack() {
        String reference = shipment.reference();
        if (reference != null && quotes.get(reference).live) {
            apply(current -> current.purchase().bought(reference, new Label("USPS", reference)));
        }
    }

    void refund() {
        String reference = shipment.reference();
        if (shipment.awaits(ShipmentStatus.VOIDING)) {
            quotes.get(reference).live = false;
            apply(current -> current.purchase().undone(reference, Parcels.START));
        }
    }

    void finishAllWork() {
        refund();
        while (!uncommitted.isEmpty()) {
            commitAndBuy();
        }
        quote();
        commitAndBuy();
        readBack();
    }

    private static Method method(String name, CarrierKind carrier, BuyAt buy) {
        return new Method(name, carrier, buy, null, List.of(), List.of(), null, Parcels.SMALL);
    }
}
