package dev.waybill.delivery.shipment;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Item;
import dev.waybill.delivery.handling.Contents;
import dev.waybill.delivery.handling.Share;
import dev.waybill.delivery.handling.Unstated;
import dev.waybill.delivery.handling.Wishes;
import dev.waybill.servicekit.access.Sha256;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an order's plan asks of delivery for one parcel, as of the newest version seen.
 *
 * @param cancelled whether a cancel stands: it was asked for and has not failed
 * @param waiting whether it must have no label for now
 * @param askedAt when it last asked for something else; null where release 1 had done what was asked
 * @param weightGrams of the items, without packaging
 * @param planned what the plan has put in it since it was last to ship, if that is not its items
 * @param replaces the sequence of the parcel that it stands in for
 * @param replaced whether another parcel stands in for this one
 * @param erased whether the customer's details were erased, so that no copy may stay
 */
public record Consignment(
        UUID orderId,
        int sequence,
        ShipmentKind kind,
        long orderVersion,
        boolean cancelled,
        boolean waiting,
        @Nullable Instant askedAt,
        @Nullable String reference,
        Address shipTo,
        @Nullable String phone,
        boolean express,
        @Nullable Instant shipAfter,
        long weightGrams,
        List<Item> items,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Item> planned,

        @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = Unstated.class)
        Contents contents,

        @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = Unstated.class)
        Wishes wishes,

        @Nullable Integer replaces,
        boolean replaced,
        boolean erased,
        @Nullable String traceparent) {

    /** Release 1 stored neither a sequence nor a kind. */
    public Consignment {
        sequence = Math.max(1, sequence);
        kind = requireNonNullElse(kind, ShipmentKind.OUTBOUND);
        contents = requireNonNullElse(contents, Contents.NONE);
        contents = erased ? contents.anonymous() : contents;
        wishes = requireNonNullElse(wishes, Wishes.NONE);
    }

    public static Consignment of(OrderSnapshot order, OrderShipment parcel, Instant at, @Nullable String traceparent) {
        List<OrderLine> lines = Share.of(order, parcel);
        return new Consignment(
                order.id(),
                parcel.sequence(),
                parcel.kind(),
                order.version(),
                parcel.instruction() == Instruction.CANCEL,
                parcel.instruction() == Instruction.WAIT,
                at,
                order.placedAs(),
                requireNonNullElse(parcel.shipTo(), order.shipTo()),
                order.customer().phone(),
                order.express(),
                parcel.shipAfter(),
                lines.stream()
                        .mapToLong(line -> (long) line.weightGrams() * line.quantity())
                        .sum(),
                lines.stream()
                        .map(line -> new Item(line.sku(), line.name(), line.quantity(), line.barcode()))
                        .toList(),
                null,
                Contents.of(lines, order.currency(), parcel.collect()),
                Wishes.of(order),
                parcel.replaces(),
                order.shipments().stream()
                        .anyMatch(other -> Objects.equals(other.replaces(), parcel.sequence())
                                && other.instruction() != Instruction.CANCEL
                                && other.status() != ShipmentStatus.VOIDED),
                order.erasedAt() != null,
                traceparent);
    }

    /** Whether it comes from the customer, whose address it has all the same. */
    @JsonIgnore
    public boolean isReturn() {
        return kind == ShipmentKind.RETURN;
    }

    /** What the shop calls it. */
    public String title() {
        return requireNonNullElse(reference, orderId.toString()) + (sequence == 1 ? "" : " #" + sequence);
    }

    /** Since when a label has been wanted. */
    public Instant dueAt() {
        Instant asked = requireNonNullElse(askedAt, Instant.EPOCH);
        return shipAfter == null || shipAfter.isBefore(asked) ? asked : shipAfter;
    }

    /** Whether a label for the other would do for this one. */
    public boolean isLabelledLike(Consignment other) {
        return shipTo.equals(other.shipTo) && holdsTheSameAs(other);
    }

    /** Whether a carrier would be told the same about both, and its quote judged alike. */
    boolean isQuotedLike(Consignment other) {
        return isLabelledLike(other)
                && weightGrams == other.weightGrams
                && contents.equals(other.contents)
                && Objects.equals(wishes.storePage(), other.wishes.storePage());
    }

    boolean collectsTheSameAs(Consignment other) {
        return erased || Objects.equals(contents.collect(), other.contents.collect());
    }

    /** Equal for the same address, units and amount to collect. Carriers keep it, so it must not change. */
    public String fingerprint() {
        String text = Stream.of(
                        shipTo.name(),
                        shipTo.street1(),
                        shipTo.street2(),
                        shipTo.city(),
                        shipTo.region(),
                        shipTo.postcode(),
                        shipTo.country(),
                        new TreeMap<>(units()),
                        contents.collect() == null ? null : contents.collect().text())
                .map(String::valueOf)
                .collect(Collectors.joining("\n"));
        return Sha256.hex(text.getBytes(StandardCharsets.UTF_8)).substring(0, 8);
    }

    public boolean holdsTheSameAs(Consignment other) {
        return items.equals(other.items) || units().equals(other.units());
    }

    /** As the newest plan has them, which may not have settled. */
    public List<Item> plannedItems() {
        return requireNonNullElse(planned, items);
    }

    public Instruction instruction() {
        if (cancelled) {
            return Instruction.CANCEL;
        }
        return waiting ? Instruction.WAIT : Instruction.SHIP;
    }

    boolean asksTheSameAs(Consignment other) {
        return instruction() == other.instruction() && isLabelledLike(other);
    }

    boolean isDue(Instant now) {
        return !waiting && (shipAfter == null || !shipAfter.isAfter(now));
    }

    /**
     * What is in force after a newer one. Only an instruction to ship brings new items, so these are always what the
     * last label was made for.
     */
    Consignment then(Consignment newer, boolean atTheShop) {
        Load load = (atTheShop && newer.instruction() == Instruction.SHIP ? newer : this).load();
        Wishes wished = newer.erased ? newer.wishes : newer.wishes.after(wishes);
        Consignment next = newer.with(load, wished, newer.cancelled, newer.askedAt);
        return next.asksTheSameAs(this) ? newer.with(load, wished, newer.cancelled, askedAt) : next;
    }

    Consignment holding(Consignment packed) {
        return with(packed.load(), wishes, cancelled, askedAt);
    }

    Consignment holdingWhatIsPlanned() {
        return with(new Load(plannedItems(), weightGrams, contents), wishes, cancelled, askedAt);
    }

    Consignment withoutCancel() {
        return with(load(), wishes, false, askedAt);
    }

    Consignment with(Contents other) {
        return with(new Load(items, weightGrams, other), wishes, cancelled, askedAt);
    }

    private record Load(List<Item> items, long weightGrams, Contents contents) {}

    private Load load() {
        return new Load(items, weightGrams, contents);
    }

    private Consignment with(Load packed, Wishes wished, boolean isCancelled, @Nullable Instant since) {
        List<Item> wanted = plannedItems();
        return new Consignment(
                orderId,
                sequence,
                kind,
                orderVersion,
                isCancelled,
                waiting,
                since,
                reference,
                shipTo,
                phone,
                express,
                shipAfter,
                packed.weightGrams,
                packed.items,
                wanted.equals(packed.items) ? null : wanted,
                packed.contents,
                wished,
                replaces,
                replaced,
                erased,
                traceparent);
    }

    private Map<String, Long> units() {
        return items.stream().collect(groupingBy(Item::sku, summingLong(Item::quantity)));
    }
}
