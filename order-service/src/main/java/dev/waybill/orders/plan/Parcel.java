package dev.waybill.orders.plan;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.ReceivedLine;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One shipment of an order's plan.
 *
 * @param cancelled whether it is not to travel, or no longer; it is void once delivery agrees. Of a return, only the
 *     label is cancelled.
 * @param instruction what delivery was last told
 * @param sentVersion the version of the order in which what it asks of delivery last changed
 * @param progress null until delivery has answered
 */
public record Parcel(
        int sequence,
        ShipmentKind kind,
        Units units,
        Details details,
        boolean cancelled,
        Instruction instruction,
        long sentVersion,
        @Nullable Progress progress) {

    /**
     * What most parcels do without.
     *
     * @param shipTo null where it is the order's
     * @param replaces the sequence of the parcel that a replacement stands in for
     * @param received what has come in of a return
     * @param label whether it is a return for which the shop makes the label
     */
    public record Details(
            @Nullable Instant shipAfter,
            @Nullable Address shipTo,
            @Nullable Integer replaces,
            List<ReceivedLine> received,
            boolean label) {

        public static Details after(@Nullable Instant shipAfter) {
            return new Details(shipAfter, null, null, List.of(), false);
        }
    }

    public static Parcel draft(int sequence, ShipmentKind kind, Units units, Details details) {
        return new Parcel(sequence, kind, units, details, false, Instruction.DRAFT, 0, null);
    }

    public ShipmentStatus status() {
        if (!isReturn()) {
            return cancelled && !isTold() && progress == null ? ShipmentStatus.VOIDED : lastHeard();
        }
        if (!received().isEmpty()) {
            return received().holds(units) ? ShipmentStatus.RETURNED : ShipmentStatus.RETURNING;
        }
        // Without its label, a return is still expected.
        return lastHeard() == ShipmentStatus.VOIDED ? ShipmentStatus.PENDING : lastHeard();
    }

    /** Delivery's word, which for a return says nothing of what was received. */
    public ShipmentStatus lastHeard() {
        return progress == null ? ShipmentStatus.PENDING : progress.shipment().status();
    }

    public Carriage carriage() {
        return progress == null ? Carriage.UNKNOWN : progress.carriage();
    }

    /** Whether delivery has a part in it. */
    boolean getsALabel() {
        return !isReturn() || details.label();
    }

    /** Whether a new address of the order does not concern it. */
    boolean keepsItsAddress() {
        return hasLeft() || details.label();
    }

    public boolean isReturn() {
        return kind == ShipmentKind.RETURN;
    }

    public boolean isOutbound() {
        return kind == ShipmentKind.OUTBOUND;
    }

    public boolean hasLeft() {
        return !isReturn() && status().hasLeft();
    }

    public boolean isVoid() {
        return status() == ShipmentStatus.VOIDED;
    }

    public boolean isAtTheShop() {
        return !isReturn() && !hasLeft() && !isVoid();
    }

    /** Whether it is still to leave. */
    public boolean isOpen() {
        return isAtTheShop() && !cancelled;
    }

    public boolean isTold() {
        return instruction != Instruction.DRAFT;
    }

    /** Whether delivery has yet to apply what it was last told. */
    public boolean lags() {
        return isTold() && (progress == null || progress.orderVersion() < sentVersion);
    }

    /** Whether it is certain to have no label, and to get none. */
    boolean isClear() {
        return !isTold() || isVoid() || (wasToldToStop() && isIdle());
    }

    /** Whether delivery was told to void its label, and has answered that it could not. */
    boolean keepsItsLabel() {
        return wasToldToStop()
                && !lastHeard().hasLeft()
                && lastHeard() != ShipmentStatus.VOIDED
                && lastHeard() != ShipmentStatus.VOIDING
                && (instruction == Instruction.CANCEL || !isIdle());
    }

    public Units received() {
        return Units.of(details.received(), ReceivedLine::sku, ReceivedLine::quantity);
    }

    public Units restocked() {
        return Units.of(details.received(), ReceivedLine::sku, line -> line.restock() ? line.quantity() : 0);
    }

    boolean replaces(Parcel other) {
        return Objects.equals(details.replaces(), other.sequence) && !cancelled && !isVoid();
    }

    /** What is due counts while it is at the shop. After that it collects what it left with. */
    public OrderShipment toContract(@Nullable Money due) {
        Carriage carriage = carriage();
        ShipmentSummary known = progress == null ? null : progress.shipment();
        return new OrderShipment(
                known == null ? null : known.id(),
                sequence,
                kind,
                status(),
                known == null ? null : known.attention(),
                known == null ? null : known.carrier(),
                known == null ? null : known.trackingCode(),
                units.lines(),
                instruction,
                details.shipAfter(),
                details.shipTo(),
                details.replaces(),
                details.received(),
                progress == null ? 0 : progress.version(),
                progress != null && progress.printed(),
                progress != null && progress.packed(),
                carriage.method(),
                carriage.service(),
                carriage.cost(),
                carriage.trackingUrl(),
                carriage.customerUrl(),
                hasLeft() ? carriage.collect() : due,
                details.label());
    }

    /** One that is left empty is cancelled. */
    Parcel holding(Units others) {
        return new Parcel(
                sequence, kind, others, details, cancelled || others.isEmpty(), instruction, sentVersion, progress);
    }

    Parcel to(@Nullable Address address) {
        return with(new Details(details.shipAfter(), address, details.replaces(), details.received(), details.label()));
    }

    Parcel receiving(List<ReceivedLine> all) {
        return with(new Details(details.shipAfter(), details.shipTo(), details.replaces(), all, details.label()));
    }

    Parcel cancelling(boolean stands) {
        return new Parcel(sequence, kind, units, details, stands, instruction, sentVersion, progress);
    }

    public Parcel told(Instruction next, long version) {
        return new Parcel(sequence, kind, units, details, cancelled, next, version, progress);
    }

    Parcel at(Progress heard) {
        return new Parcel(sequence, kind, units, details, cancelled, instruction, sentVersion, heard);
    }

    private Parcel with(Details others) {
        return new Parcel(sequence, kind, units, others, cancelled, instruction, sentVersion, progress);
    }

    private boolean isIdle() {
        return lastHeard() == ShipmentStatus.PENDING || lastHeard() == ShipmentStatus.PACKING;
    }

    private boolean wasToldToStop() {
        return (instruction == Instruction.WAIT || instruction == Instruction.CANCEL) && !lags();
    }
}
