package dev.waybill.orders.store.follow;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.order.Amendments;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.OrderTerms;
import dev.waybill.orders.order.Particulars;
import dev.waybill.orders.plan.NotAllowed;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Units;
import dev.waybill.orders.store.Doubt;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreOrder.State;
import dev.waybill.orders.store.connection.Trouble;
import dev.waybill.servicekit.commit.StoredJson;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;

/** An order of two mugs and a tea, with its store and a delivery service that answers at once. */
final class FollowedOrder implements Following.Desk {

    static final Address HOME = new Address("Ada Example", "1 Main St", null, "Portland", "ME", "04101", "US");

    private static final Instant NOW = Instant.parse("2026-01-05T10:00:00Z");
    private static final Customer ADA = new Customer("Ada Example", null, null, false);

    final Map<String, Integer> quantities = new TreeMap<>(Map.of("MUG", 2, "TEA", 1));
    final List<StoreOrder.Fulfilment> fulfilments = new ArrayList<>();
    final List<Doubt> doubts = new ArrayList<>();
    final Order order;
    State state = State.READY;
    Address address = HOME;
    boolean completedByUs;

    private Seen seen = asked().seen();
    private long reports;

    FollowedOrder() {
        var terms = new OrderTerms(
                new UUID(1, 1),
                "shop/1",
                null,
                ADA,
                "USD",
                false,
                true,
                null,
                null,
                null,
                "store",
                NOW,
                null,
                null,
                Particulars.NONE,
                null,
                null);
        order = Order.place(terms, described(asked().toShip()), HOME, Units.NONE);
        answer();
    }

    Amendments here() {
        return order.amend("a person", NOW);
    }

    /** Reads the store, and returns what needs attention. */
    List<String> read() {
        return apply(rules -> rules.follow(seen, asked()));
    }

    List<String> meet() {
        return apply(rules -> rules.meet(asked()));
    }

    void leave(int sequence) {
        answer();
        report(order.planning().settled().parcel(sequence).orElseThrow(), ShipmentStatus.IN_TRANSIT);
    }

    Map<String, Integer> ordered() {
        return order.planning().wanted().ordered().lines().stream()
                .collect(toMap(ParcelLine::sku, ParcelLine::quantity));
    }

    private List<String> apply(Function<Following, Seen> step) {
        answer();
        var rules = new Following(order, order.amend("store", NOW), this);
        seen = step.apply(rules);
        answer();
        return rules.troubles().stream().map(Trouble::detail).toList();
    }

    private Asked asked() {
        List<StoreOrder.Line> lines = quantities.entrySet().stream()
                .map(line -> new StoreOrder.Line(
                        line.getKey(),
                        null,
                        line.getKey(),
                        line.getKey(),
                        line.getValue(),
                        BigDecimal.valueOf(4L * line.getValue()),
                        true))
                .toList();
        var read = new StoreOrder(
                "1",
                "1",
                null,
                NOW,
                NOW,
                NOW,
                state,
                List.copyOf(doubts),
                ADA,
                address,
                "USD",
                lines,
                null,
                null,
                null,
                null,
                fulfilments);
        return Asked.of(read, Map.of(), Map.of(), new Asked.Ours(Set.of("OURS"), completedByUs));
    }

    private void answer() {
        while (order.planning().lags()) {
            Parcel parcel = order.planning().settled().where(Parcel::lags).get(0);
            ShipmentStatus asTold =
                    parcel.instruction() == Instruction.CANCEL ? ShipmentStatus.VOIDED : ShipmentStatus.PENDING;
            report(parcel, parcel.hasLeft() ? parcel.status() : asTold);
        }
    }

    /** Through JSON, so that it names only what matters here. */
    private void report(Parcel parcel, ShipmentStatus status) {
        Map<String, Object> report = Map.of(
                "id", new UUID(2, parcel.sequence()),
                "version", ++reports,
                "orderId", order.id(),
                "orderVersion", order.state().version(),
                "status", status,
                "shipTo", order.planning().addressOf(parcel),
                "sequence", parcel.sequence());
        order.follow(StoredJson.read(StoredJson.write(report), ShipmentSnapshot.class), NOW);
    }

    @Override
    public Address checked(Address given) {
        if (given.postcode() == null) {
            throw new NotAllowed("invalid", "The postcode is needed.");
        }
        return given;
    }

    @Override
    public Customer checked(Customer customer) {
        return customer;
    }

    @Override
    public List<ReservedLine> described(List<OrderRequest.Line> lines) {
        return lines.stream()
                .map(line -> new ReservedLine(
                        line.sku(), line.sku(), line.quantity(), line.unitPrice(), 100, ReservedLine.Source.STOCK))
                .toList();
    }

    @Override
    public long spare(String sku) {
        return 1000;
    }
}
