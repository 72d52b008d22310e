package dev.waybill.delivery.method;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.handling.CarrierService;
import dev.waybill.delivery.handling.Handling;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Packing, changes of method, edits, holds and cancels, at any moment of a purchase. */
class OneLabelPropertyTest {

    enum Kind {
        PACK,
        CHANGE_METHOD,
        CHOOSE_RATE,
        CORRECT,
        EDIT,
        HOLD,
        CANCEL,
        RETRY,
        RECONSIDER,
        QUOTE,
        BUY,
        READ_BACK,
        REFUND
    }

    record Step(Kind kind, int choice) {}

    @Provide
    Arbitrary<List<Step>> steps() {
        Arbitrary<Kind> kinds = Arbitraries.oneOf(
                Arbitraries.of(Kind.class),
                Arbitraries.of(Kind.PACK, Kind.CHANGE_METHOD, Kind.QUOTE, Kind.BUY),
                Arbitraries.of(Kind.QUOTE, Kind.BUY, Kind.READ_BACK, Kind.REFUND));
        return Combinators.combine(kinds, Arbitraries.integers().between(0, 2))
                .as(Step::new)
                .list()
                .ofMinSize(5)
                .ofMaxSize(50);
    }

    @Property(seed = "15", tries = 1000)
    void a_parcel_ends_with_one_label_for_what_it_is_or_with_none_if_it_is_cancelled(
            @ForAll("steps") List<Step> steps, @ForAll boolean weighable) {
        TestOrder order = anOrder().by("Post").of(new OrderLine("MUG", "Mug", 3, "12.50", weighable ? 350 : 0));
        var bench = new PaperBench(order);
        for (Step step : steps) {
            take(step, order, bench);
            checkAtAnyTime(bench, weighable);
        }
        take(new Step(Kind.EDIT, 0), order, bench);
        if (bench.shipment().handling().packing() == null) {
            take(new Step(Kind.PACK, 0), order, bench);
        }
        bench.finishAllWork();

        Shipment end = bench.shipment();
        checkAtAnyTime(bench, weighable);
        boolean cancelled = end.consignment().cancelled();
        assertThat(end.status()).isEqualTo(cancelled ? ShipmentStatus.VOIDED : ShipmentStatus.LABELLED);
        assertThat(bench.liveAtTheCarrier())
                .hasSize(cancelled || "Van".equals(end.handling().method()) ? 0 : 1);
    }

    private static void take(Step step, TestOrder order, PaperBench bench) {
        Instant now = Parcels.START;
        int choice = step.choice();
        switch (step.kind()) {
            case PACK ->
                bench.apply(parcel -> parcel.decided().packed(new Parcel(Parcels.SMALL, 800 + 350L * choice), now));
            case CHANGE_METHOD -> bench.apply(parcel -> parcel.decided().sentBy(PaperBench.METHODS.get(choice), now));
            case CHOOSE_RATE ->
                bench.apply(
                        parcel -> parcel.decided().choosing(new CarrierService("USPS", "Service" + choice), null, now));
            case CORRECT ->
                plan(
                        bench,
                        order.at(choice + " Main St"),
                        bench.shipment().consignment().items().get(0).quantity(),
                        Instruction.SHIP);
            case EDIT -> plan(bench, order, 3 - choice, Instruction.SHIP);
            case HOLD -> plan(bench, order, 3, Instruction.WAIT);
            case CANCEL -> plan(bench, order, 3, choice == 0 ? Instruction.CANCEL : Instruction.SHIP);
            case RETRY -> bench.apply(parcel -> parcel.retried(now));
            case RECONSIDER -> bench.apply(parcel -> parcel.decided().reconsidered(now));
            case QUOTE -> bench.quote();
            case BUY -> bench.commitAndBuy();
            case READ_BACK -> bench.readBack();
            case REFUND -> bench.refund();
        }
    }

    private static void plan(PaperBench bench, TestOrder order, int mugs, Instruction instruction) {
        if (!bench.shipment().consignment().cancelled()) {
            Consignment asked = Parcels.consignment(order.planned(TestOrder.parcel(1, mugs, instruction)));
            bench.apply(parcel -> parcel.follow(asked, Parcels.START));
        }
    }

    private static void checkAtAnyTime(PaperBench bench, boolean weighable) {
        Shipment parcel = bench.shipment();
        assertThat(bench.liveAtTheCarrier())
                .as("every label that was sold is on record")
                .allMatch(quote -> parcel.hasBooking(quote.reference));
        if (parcel.status() == ShipmentStatus.PACKING) {
            assertThat(parcel.booking()).isNull();
        }
        if (parcel.status() != ShipmentStatus.LABELLED) {
            return;
        }
        Handling handling = parcel.handling();
        assertThat(parcel.label().carrier().equals(Label.OWN_FLEET))
                .isEqualTo(handling.method().equals("Van"));
        for (PaperBench.Quote sold : bench.liveAtTheCarrier()) {
            assertThat(sold.declared.method()).isEqualTo(handling.method());
            assertThat(sold.askedFor.consignment().isLabelledLike(parcel.consignment()))
                    .isTrue();
            assertThat(sold.askedFor.handling().pricing()).isEqualTo(handling.pricing());
            if (handling.packing() == null) {
                assertThat(weighable && handling.method().equals("Letter"))
                        .as("bought unweighed")
                        .isTrue();
            } else {
                assertThat(sold.declared.parcel()).isEqualTo(handling.packing().parcel());
            }
        }
    }
}
