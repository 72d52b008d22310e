package dev.waybill.delivery.method;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.delivery.handling.CustomsEntries;
import dev.waybill.delivery.handling.Route;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Dispatch;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands each shipment to the carrier of its method. */
final class DispatchByMethod implements Dispatch {

    private final Setup setup;
    private final Map<CarrierKind, Carrier> carriers;

    DispatchByMethod(Setup setup, List<Carrier> carriers) {
        this.setup = setup;
        this.carriers = carriers.stream().collect(toMap(Carrier::kind, carrier -> carrier));
    }

    @Override
    public Shipment takeUp(Shipment shipment, Instant now) {
        return setup.methodOf(shipment)
                .map(method -> requireNonNull(carriers.get(method.carrier()))
                        .takeUp(routed(shipment, method), method, setup, now))
                .orElseGet(() -> shipment.needing(unknown(Setup.methodNamedBy(shipment))));
    }

    @Override
    public boolean crossesCustoms(Address to) {
        return setup.crossesCustoms(to);
    }

    /** A carrier may ask for papers where Waybill knows of no border. A person's entries then say that there is one. */
    private Shipment routed(Shipment shipment, Method method) {
        Consignment asked = shipment.consignment();
        boolean abroad = setup.crossesCustoms(asked.shipTo())
                || !shipment.handling().customs().equals(CustomsEntries.NONE);
        boolean byOwnFleet = method.name() != null && method.carrier() == CarrierKind.OWN_FLEET;
        return shipment.purchase().routed(new Route(method.name(), byOwnFleet, abroad), method.waitsForPacking(asked));
    }

    private static Attention unknown(@Nullable String name) {
        return new Attention(
                Cause.UNKNOWN_METHOD,
                "No shipping method is called \"" + name
                        + "\". Say which method that name means, or choose one for this parcel.");
    }
}
