package dev.waybill.delivery.shipment;

import static dev.waybill.contracts.ShipmentStatus.BOOKING;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static dev.waybill.contracts.ShipmentStatus.VOIDING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.handling.Contents;
import dev.waybill.delivery.handling.Wishes;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** The state machine under any order of events, with answers that come late, twice, or for a booking long gone. */
class ShipmentRulesTest {

    private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    private static final List<Address> ADDRESSES =
            List.of(TestOrder.address("Ada", "1 Main St"), TestOrder.address("Ada", "2 Side St"));
    private static final List<ShipmentStatus> PLACES = Stream.of(ShipmentStatus.values())
            .filter(status -> status.stage() > 0)
            .toList();

    enum Kind {
        CORRECT,
        CANCEL,
        DUE,
        BUYING,
        DECLINED,
        BOUGHT,
        UNDONE,
        REFUND_REFUSED,
        SET_BACK,
        RETRY,
        SCAN
    }

    /** The choice picks the booking, the address or the place; the minute is a scan's time. */
    record Event(Kind kind, int choice, int minute) {

        String reference() {
            return "shp_" + choice % 2;
        }

        Scan scan() {
            return new Scan(
                    PLACES.get(choice), START.plusSeconds(60L * minute), "CODE" + minute % 2, null, null, null, false);
        }

        Shipment applyTo(Shipment shipment) {
            Consignment order = shipment.consignment();
            return switch (kind) {
                case CORRECT ->
                    order.cancelled()
                            ? shipment
                            : shipment.follow(order(order.orderVersion() + 1, false, ADDRESSES.get(choice % 2)), START);
                case CANCEL -> shipment.follow(order(order.orderVersion() + 1, true, order.shipTo()), START);
                case DUE -> shipment.due();
                case BUYING ->
                    shipment.purchase()
                            .buying(
                                    reference(),
                                    shipment.with(order(1, false, ADDRESSES.get(minute % 3 / 2))),
                                    null,
                                    START);
                case DECLINED -> shipment.purchase().declined(reference());
                case BOUGHT -> shipment.purchase().bought(reference(), new Label("USPS", "CODE" + choice % 2));
                case UNDONE ->
                    shipment.status() == VOIDING || shipment.hasLeft()
                            ? shipment.purchase().undone(reference(), START)
                            : shipment;
                case REFUND_REFUSED ->
                    shipment.purchase().refundRefused(reference(), new Attention(Cause.REFUND_REFUSED, "No."));
                case SET_BACK -> shipment.needing(new Attention(Cause.NO_RATE, "No."));
                case RETRY -> shipment.retried(START);
                case SCAN -> shipment.scanned(scan());
            };
        }
    }

    @Provide
    Arbitrary<List<Event>> events() {
        Arbitrary<Kind> kinds = Arbitraries.oneOf(
                Arbitraries.of(Kind.class), Arbitraries.of(Kind.BUYING, Kind.BOUGHT, Kind.UNDONE, Kind.RETRY));
        return Combinators.combine(
                        kinds,
                        Arbitraries.integers().between(0, PLACES.size() - 1),
                        Arbitraries.integers().between(0, 9))
                .as(Event::new)
                .list()
                .ofMinSize(20)
                .ofMaxSize(60);
    }

    @Property(seed = "4", tries = 1000)
    void every_step_keeps_the_rules(@ForAll("events") List<Event> events) {
        Shipment before = Shipment.open(new UUID(0, 1), order(1, false, ADDRESSES.get(0)), START);
        for (Event event : events) {
            Shipment after = event.applyTo(before);
            checkState(after);
            checkStep(before, event, after);
            before = after;
        }
    }

    @Property(seed = "4", tries = 300)
    void a_persons_scans_end_in_the_furthest_place_in_any_order(
            @ForAll @Size(min = 1, max = 8) List<@IntRange(max = 5) Integer> reported) {
        Shipment shipment = Shipment.open(new UUID(0, 1), order(1, false, ADDRESSES.get(0)), START)
                .issued(new Label(Label.OWN_FLEET, "WB1"));
        int furthest = 0;
        for (int place : reported) {
            Scan scan = new Scan(PLACES.get(place), START, "WB1", null, null, "driver", false);
            furthest = Math.max(furthest, scan.status().stage());
            shipment = shipment.scanned(scan);
        }
        assertThat(shipment.status().stage()).isEqualTo(furthest);
    }

    private static void checkState(Shipment shipment) {
        ShipmentStatus status = shipment.status();
        assertThat(shipment.hasLeft()).isEqualTo(status.stage() > 0);
        if (status == PENDING || status == VOIDED) {
            assertThat(shipment.booking()).isNull();
        }
        if (status == BOOKING || status == LABELLED) {
            assertThat(shipment.label() != null).isEqualTo(status == LABELLED);
            assertThat(shipment.consignment().cancelled()).isFalse();
        }
        if (status == VOIDED) {
            assertThat(shipment.consignment().cancelled()).isTrue();
        }
        if (status == LABELLED && shipment.attention() == null) {
            assertThat(shipment.booking().shipTo())
                    .isEqualTo(shipment.consignment().shipTo());
        }
    }

    private static void checkStep(Shipment before, Event event, Shipment after) {
        if (before.reference() != null && !after.hasBooking(before.reference())) {
            assertThat(event.kind()).as("what may end a booking").isEqualTo(Kind.UNDONE);
        }
        if (after.status().stage() != before.status().stage()) {
            assertThat(event.kind()).as("what may move a parcel").isEqualTo(Kind.SCAN);
            assertThat(after.status().stage()).isGreaterThan(before.status().stage());
        }
        if (before.status() == VOIDED) {
            assertThat(after.status()).isEqualTo(VOIDED);
        }
        if (before.hasLeft()) {
            assertThat(after.journey().leftAt()).isEqualTo(before.journey().leftAt());
            assertThat(after.label()).isEqualTo(before.label());
        }
        if (event.kind() == Kind.SCAN || event.kind() == Kind.BOUGHT) {
            assertThat(event.applyTo(after)).as("a repeat").isEqualTo(after);
        }
    }

    private static Consignment order(long version, boolean cancelled, Address shipTo) {
        return new Consignment(
                new UUID(0, 2),
                1,
                ShipmentKind.OUTBOUND,
                version,
                cancelled,
                false,
                START,
                null,
                shipTo,
                null,
                false,
                null,
                100,
                List.of(),
                null,
                Contents.NONE,
                Wishes.NONE,
                null,
                false,
                false,
                null);
    }
}
