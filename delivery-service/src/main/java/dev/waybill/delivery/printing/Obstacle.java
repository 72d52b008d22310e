package dev.waybill.delivery.printing;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a label that was chosen is not printed, in words that follow the parcel's name. */
record Obstacle(String code, String why) {

    static final Obstacle UNKNOWN = notLabelled("is not known");
    static final Obstacle NO_COPY = notLabelled("has no printable copy here, so print it at the carrier");
    static final Obstacle NO_ROOM = notLabelled("did not fit in the file, and is still to print");

    /** @param shownCode of the label that was chosen, if the caller said */
    static Optional<Obstacle> to(Shipment shipment, @Nullable String shownCode) {
        Consignment asked = shipment.consignment();
        if (shipment.hasLeft()) {
            return Optional.of(notLabelled("has left"));
        }
        if (shipment.status() != ShipmentStatus.LABELLED) {
            String why = asked.waiting() ? "is on hold, or being changed" : "has no label now";
            return Optional.of(notLabelled(asked.cancelled() ? "was cancelled" : why));
        }
        if (shownCode != null && !Label.codeAsTyped(shownCode).equals(shipment.trackingCode())) {
            return Optional.of(notLabelled("has got another label"));
        }
        return shipment.restored().mayHaveBeenPrinted()
                ? Optional.of(notLabelled("may have been printed before a restore"))
                : Optional.empty();
    }

    static Obstacle printedBy(String person) {
        return new Obstacle("already_printed", "was printed by " + person);
    }

    static Obstacle withPacker(String packer) {
        return new Obstacle("at_the_bench", "is at the bench with " + packer);
    }

    private static Obstacle notLabelled(String why) {
        return new Obstacle("not_labelled", why);
    }
}
