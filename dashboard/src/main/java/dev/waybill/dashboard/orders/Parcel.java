package dev.waybill.dashboard.orders;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipment.ScanView;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.attention.Fix;
import dev.waybill.dashboard.packing.Labelling;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One parcel of an order. What is in it is the order's word. Where it is, is delivery's own word if that is there, and
 * else the last that the order service heard.
 *
 * @param shipment null until delivery has the parcel, for a return without a label, and while that service is down
 */
record Parcel(
        OrderSnapshot order,
        OrderOptions options,
        OrderShipment planned,
        @Nullable ShipmentView shipment) {

    public int sequence() {
        return planned.sequence();
    }

    public @Nullable UUID id() {
        return shipment == null ? planned.id() : shipment.id();
    }

    public @Nullable String attention() {
        return shipment == null ? planned.attention() : shipment.attention();
    }

    public @Nullable String carrier() {
        return shipment == null ? planned.carrier() : shipment.carrier();
    }

    public @Nullable String trackingCode() {
        return shipment == null ? planned.trackingCode() : shipment.trackingCode();
    }

    public @Nullable String method() {
        return shipment == null ? planned.method() : shipment.method();
    }

    public @Nullable String service() {
        return shipment == null ? planned.service() : shipment.service();
    }

    public @Nullable Money cost() {
        return shipment == null ? planned.cost() : shipment.cost();
    }

    /** A carrier supplies it, so only a web address becomes a link. */
    public @Nullable String trackingUrl() {
        String url = shipment == null ? planned.trackingUrl() : shipment.trackingUrl();
        return url != null && (url.startsWith("https://") || url.startsWith("http://")) ? url : null;
    }

    /** Whether it is a return whose label is wanted, and has not been used. */
    public boolean hasUnusedReturnLabel() {
        return planned.label()
                && planned.instruction() == Instruction.SHIP
                && shipment != null
                && !shipment.status().hasLeft();
    }

    public boolean offersReturnLabel() {
        return hasUnusedReturnLabel() && status() == ShipmentStatus.LABELLED;
    }

    /** A correction has not reached delivery yet, or the carrier would not take the old label back. */
    public boolean hasALabelForAnotherAddress() {
        return shipment != null
                && shipment.status() == ShipmentStatus.LABELLED
                && !shipment.shipTo().equals(requireNonNullElse(planned.shipTo(), order.shipTo()));
    }

    public List<ScanView> scans() {
        return shipment == null ? List.of() : shipment.scans();
    }

    public String name() {
        return order.shipments().size() == 1 ? "Parcel" : "Parcel " + sequence();
    }

    /** Null for an ordinary parcel. */
    public @Nullable String purpose() {
        return switch (planned.kind()) {
            case OUTBOUND -> null;
            case REPLACEMENT ->
                planned.replaces() == null ? "Replacement" : "Replacement for parcel " + planned.replaces();
            case RETURN -> "Return";
        };
    }

    public boolean comesBack() {
        return planned.kind() == ShipmentKind.RETURN;
    }

    public String state() {
        if (comesBack()) {
            return stateOfTheReturn();
        }
        if (status() == ShipmentStatus.VOIDED) {
            return "cancelled";
        }
        boolean waits = !waitsFor().isEmpty() || notBefore() != null;
        return status() == ShipmentStatus.PENDING && waits ? "waiting" : status().wireName();
    }

    public List<Units> contents() {
        return Units.of(order, planned.lines());
    }

    public List<Receipt> receipts() {
        return Receipt.of(order, planned);
    }

    /** Why it may have no label, in sentences. */
    public List<String> waitsFor() {
        List<String> reasons = new ArrayList<>();
        if (!atTheShop()) {
            return reasons;
        }
        if (planned.instruction() == Instruction.SHIP) {
            if (status() == ShipmentStatus.PACKING) {
                reasons.add("Waits for a packer. Its label is made once it is weighed.");
            } else if (id() == null) {
                reasons.add("Waits for the delivery service to take it up.");
            }
            return reasons;
        }
        if (options.actions().contains(Option.RELEASE)) {
            reasons.add("Waits until the order is released.");
        }
        Map<String, Integer> missing = Units.bySku(order.backordered());
        if (planned.lines().stream().anyMatch(line -> missing.containsKey(line.sku()))) {
            reasons.add("Waits for stock.");
        }
        if (options.settling()) {
            reasons.add("Waits until the labels from before the change are void.");
        }
        return reasons;
    }

    /** Null unless that time is still to come. */
    public @Nullable Instant notBefore() {
        Instant time = planned.shipAfter();
        return atTheShop() && time != null && time.isAfter(Instant.now()) ? time : null;
    }

    public boolean allows(String action) {
        return shipment != null && shipment.allows(WireName.parse(Action.class, action));
    }

    public @Nullable Labelling labelling() {
        return shipment == null ? null : new Labelling(shipment);
    }

    public boolean replaceable() {
        return id() != null
                && options.actions().contains(Option.RESHIP)
                && options.replaceable().stream().anyMatch(parcel -> parcel.sequence() == sequence());
    }

    public boolean receivable() {
        return comesBack() && options.actions().contains(Option.RECEIVE);
    }

    /** What a retry means for its attention. */
    public Fix retry() {
        Cause cause = shipment == null ? null : shipment.attentionCause();
        return cause == null ? Fix.RETRY : Fix.retryOf(cause.wireName());
    }

    public @Nullable String attentionVersion() {
        return shipment == null ? null : Shown.attentionOf(shipment);
    }

    public @Nullable String contentsVersion() {
        return shipment == null ? null : Shown.contentsOf(shipment);
    }

    boolean atTheShop() {
        return !comesBack()
                && !status().hasLeft()
                && status() != ShipmentStatus.VOIDED
                && planned.instruction() != Instruction.CANCEL
                && order.status() != OrderStatus.CANCELLED;
    }

    /** Only a person's receipt makes it received, wherever the carrier says that it is. */
    private String stateOfTheReturn() {
        if (!planned.received().isEmpty()) {
            return planned.status() == ShipmentStatus.RETURNED ? "received" : "partly_received";
        }
        return switch (status()) {
            case IN_TRANSIT, OUT_FOR_DELIVERY -> "in_transit";
            case DELIVERED -> "arrived";
            case LOST -> "lost";
            default -> "expected";
        };
    }

    private ShipmentStatus status() {
        return shipment == null ? planned.status() : shipment.status();
    }
}
