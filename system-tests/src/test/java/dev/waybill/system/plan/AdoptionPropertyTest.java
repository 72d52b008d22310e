package dev.waybill.system.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.plan.Units;
import dev.waybill.testkit.Scale;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** An order from a backup meets the shipments of some time later. */
class AdoptionPropertyTest {
    private static final int STEPS = 80;
    private static final Instant LATER = Instant.parse("2031-01-01T00:00:00Z");

    @Test
    void a_restored_order_never_sends_more_than_was_ordered_at_any_time() {
        int adoptions = 0;
        for (int seed = 0; seed < Scale.of(4000, 5000); seed++) {
            var trade = new PaperTrade(seed);
            Order backup = trade.shop.order();
            Units most = backup.planning().wanted().ordered();
            for (int step = 0; step < STEPS; step++) {
                trade.step();
                most = most.atLeast(trade.shop.order().planning().wanted().ordered());
                backup = step < seed % STEPS ? trade.shop.order() : backup;
                List<ShipmentSnapshot> reports = reportsOf(trade);
                if (step % 4 == 0 && reports.stream().anyMatch(backup::isBehind)) {
                    check(adopted(backup, reports), most, "seed " + seed + ", step " + step);
                    adoptions++;
                }
            }
        }
        assertThat(adoptions).isGreaterThan(500);
    }

    @Test
    void a_forgotten_order_gets_back_every_unit_that_delivery_was_told_of() {
        for (int seed = 0; seed < Scale.of(1000, 5000); seed++) {
            var trade = new PaperTrade(seed);
            for (int step = 0; step < seed % STEPS; step++) {
                trade.step();
            }
            trade.rest();
            // An edit of a parcel that waits is not sent at once.
            trade.shop.change(order -> order.askDelivery(LATER));
            trade.rest();
            Order lost = trade.shop.order();
            if (!reportsOf(trade).isEmpty()) {
                Plan rebuilt =
                        adopted(Order.forgotten(lost.terms(), lost.planning().shipTo()), reportsOf(trade));
                Predicate<Parcel> live = parcel -> parcel.isOutbound() && parcel.isTold() && !parcel.isVoid();

                assertThat(rebuilt.units(live).holds(lost.planning().settled().units(live)))
                        .as("seed %d: %s for %s", seed, rebuilt, lost.planning())
                        .isTrue();
            }
        }
    }

    private static List<ShipmentSnapshot> reportsOf(PaperTrade trade) {
        return trade.depot.shipments().stream().map(PaperDepot.VIEWS::report).toList();
    }

    private static Plan adopted(Order backup, List<ShipmentSnapshot> reports) {
        var restored = new Order(backup.terms(), backup.state());
        restored.adopt(reports, sku -> PaperShop.linesOf(Units.of(sku, 1)).get(0), LATER);
        return restored.planning().settled();
    }

    private static void check(Plan plan, Units most, String where) {
        assertThat(plan.units(Parcel::isOutbound)).as(where).isEqualTo(plan.ordered());
        assertThat(most.holds(plan.ordered()))
                .as("%s: %s covers %s", where, most, plan.ordered())
                .isTrue();
    }
}
