package dev.waybill.delivery.bench;

import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.CallBack;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.rule.NotAllowed;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.slip.Slips;
import dev.waybill.servicekit.access.Sha256;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A parcel with all that the bench knows of it. */
record Work(
        Shipment shipment, @Nullable Place place, @Nullable CallBack callBack) {

    Checks checks() {
        return place == null ? Checks.none(shipment.consignment()) : place.checksFor(shipment.consignment());
    }

    List<BenchLine> lines() {
        return checks().linesOf(shipment.consignment());
    }

    BenchStep step() {
        return Steps.next(shipment, checks(), callBack != null);
    }

    /** It changes with every check, and with whatever the box is filled for. A label that arrives leaves it alone. */
    long version() {
        String shown = Slips.codeOf(shipment)
                + checks().plan()
                + shipment.handling().packing()
                + (place == null ? 0 : place.steps());
        return Long.parseLong(Sha256.hex(shown.getBytes(StandardCharsets.UTF_8)).substring(0, 12), 16);
    }

    /** The figures that its label stands for, if it has one and is yet to be packed. */
    Optional<Parcel> asLabelled(Setup setup) {
        Booking booking = shipment.booking();
        if (booking == null
                || shipment.status() != ShipmentStatus.LABELLED
                || shipment.handling().packing() != null) {
            return Optional.empty();
        }
        return Optional.ofNullable(booking.declared())
                .map(Declared::parcel)
                .or(() -> setup.methodOrFallback(shipment).parcelOf(shipment));
    }

    /** Why its step is not the one that was asked for. */
    String standing() {
        return switch (step()) {
            case CHECK -> "still lacks " + lacking() + ".";
            case TAKE_OUT -> "holds something that has to come out first. " + checks().stray();
            case WEIGH -> "has all of its items, and is yet to be weighed.";
            case AWAIT_LABEL -> "is packed already, and waits for its label.";
            case PRINT -> "is packed already, and lacks only its label.";
            case DONE -> shipment.hasLeft() ? "has left already." : "is packed already, and its label was printed.";
            case PUT_ASIDE -> "waits for the office. " + shipment.reason();
            case CALLED_BACK -> "is called back.";
            case WITHDRAWN ->
                shipment.consignment().cancelled()
                        ? "was cancelled."
                        : "is not to be packed now: it is on hold, being changed, or not yet due.";
        };
    }

    NotAllowed notNow() {
        return new NotAllowed("wrong_step", shipment.consignment().title() + " " + standing());
    }

    /** Names the first few. */
    String lacking() {
        List<BenchLine> open =
                lines().stream().filter(line -> line.lacking() > 0).toList();
        String named = open.stream()
                .limit(3)
                .map(line -> line.lacking() + " × " + line.sku())
                .collect(joining(", "));
        return named + (open.size() > 3 ? " and more" : "");
    }
}
