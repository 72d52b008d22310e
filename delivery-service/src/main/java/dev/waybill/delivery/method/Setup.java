package dev.waybill.delivery.method;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.ShipFrom;
import dev.waybill.delivery.customs.CustomsBorders;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.shipment.Shipment;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the shop ships, at one moment.
 *
 * @param methods by the {@linkplain Names#keyOf key} of each name and alias
 * @param fallback for the orders that name none
 * @param boxes by key
 */
public record Setup(
        Map<String, Method> methods,
        Method fallback,
        Map<String, Box> boxes,
        @Nullable ShipFrom shipFrom,
        Account account) {

    public Optional<Method> method(String name) {
        return Optional.ofNullable(methods.get(Names.keyOf(name)));
    }

    public Optional<Box> box(String name) {
        return Optional.ofNullable(boxes.get(Names.keyOf(name)));
    }

    /**
     * The one that it was given, or else its order's, in a shop that has methods at all. Empty if that is unknown: one that
     * was deleted, or lost in a restore, never gives way to another carrier or price unseen.
     */
    public Optional<Method> methodOf(Shipment shipment) {
        String name = methods.isEmpty() ? shipment.handling().method() : methodNamedBy(shipment);
        return name == null ? Optional.of(fallback) : method(name);
    }

    /** For its box and weight only: no label is made by a method that stands in. */
    public Method methodOrFallback(Shipment shipment) {
        return methodOf(shipment).orElse(fallback);
    }

    static @Nullable String methodNamedBy(Shipment shipment) {
        String given = shipment.handling().method();
        return given != null ? given : shipment.consignment().wishes().method();
    }

    public boolean usesOwnFleet() {
        return Stream.concat(Stream.of(fallback), methods.values().stream())
                .anyMatch(method -> method.carrier() == CarrierKind.OWN_FLEET);
    }

    public @Nullable Address sender() {
        return shipFrom == null
                ? null
                : new Address(
                        shipFrom.name(),
                        shipFrom.street1(),
                        shipFrom.street2(),
                        shipFrom.city(),
                        shipFrom.region(),
                        shipFrom.postcode(),
                        shipFrom.country(),
                        null,
                        shipFrom.phone());
    }

    public String customsSigner() {
        if (shipFrom == null) {
            return "";
        }
        String signer = shipFrom.customsSigner();
        return signer == null || signer.isBlank() ? shipFrom.name() : signer;
    }

    /** By its route, its address or its carrier's word. */
    public boolean needsPapers(Shipment shipment) {
        return shipment.handling().route().abroad()
                || shipment.needs(Cause.NEEDS_CUSTOMS)
                || crossesCustoms(shipment.consignment().shipTo());
    }

    public boolean crossesCustoms(Address to) {
        Address from = sender();
        return from != null && CustomsBorders.lieBetween(from, to);
    }
}
