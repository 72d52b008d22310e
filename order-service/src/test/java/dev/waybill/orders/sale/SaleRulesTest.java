package dev.waybill.orders.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.sale.SaleEntry;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SaleRulesTest {

    private static final int QUANTITY = 12;
    private static final Instant NOW = Instant.parse("2027-01-31T09:00:00Z");

    enum Step {
        ADMIT,
        EXPECTED_TICKET,
        TICKET_OF_AN_OLD_EPOCH,
        TICKET_FOR_A_TAKEN_POSITION,
        CANCEL
    }

    @Property(seed = "5", tries = 300)
    void whatever_redis_says_each_unit_is_in_one_order_or_goes_back_once(
            @ForAll @Size(max = 40) List<Step> steps, @ForAll @IntRange(max = 40) int closeAt) {
        Sale sale = aSale();
        Deque<SaleEntry> live = new ArrayDeque<>();
        List<Long> positions = new ArrayList<>();
        int inStock = 0;
        for (int i = 0; i < steps.size(); i++) {
            inStock += i >= closeAt ? sale.close(NOW) : 0;
            if (steps.get(i) != Step.CANCEL) {
                enter(sale, steps.get(i), 1 + i % 3).ifPresent(entry -> {
                    positions.add(entry.position());
                    if (entry.status() == SaleEntry.Status.ADMITTED) {
                        live.add(entry);
                    }
                });
            } else if (!live.isEmpty()) {
                int units = live.remove().quantity();
                inStock += sale.takeBack(units, true) ? 0 : units;
            }
            assertThat(sale.allowance() - sale.tally().taken())
                    .isEqualTo(sale.unsold())
                    .isNotNegative();
        }
        inStock += sale.close(NOW);

        assertThat(live.stream().mapToInt(SaleEntry::quantity).sum() + inStock).isEqualTo(QUANTITY);
        assertThat(positions).isSorted().doesNotHaveDuplicates();
    }

    @Property(seed = "5")
    void only_a_ticket_that_was_not_expected_starts_an_epoch(@ForAll Step step) {
        Sale sale = aSale();
        sale.admit("first", 1, NOW);
        long before = sale.epoch();

        assertThat(enter(sale, step, 1)).isPresent();

        assertThat(sale.epoch() > before)
                .isEqualTo(step == Step.TICKET_OF_AN_OLD_EPOCH || step == Step.TICKET_FOR_A_TAKEN_POSITION);
    }

    private static Optional<SaleEntry> enter(Sale sale, Step step, int units) {
        long epoch = sale.epoch() - (step == Step.TICKET_OF_AN_OLD_EPOCH ? 1 : 0);
        long position = sale.tally().lastPosition() + (step == Step.TICKET_FOR_A_TAKEN_POSITION ? 0 : 1);
        try {
            return Optional.of(
                    step == Step.ADMIT
                            ? sale.admit("buyer", units, NOW)
                            : sale.confirm("buyer", units, new Ticket(epoch, position, 0), NOW));
        } catch (Denied denied) {
            return Optional.empty();
        }
    }

    private static Sale aSale() {
        var terms = new SaleTerms(UUID.randomUUID(), "MUG", QUANTITY, "1.00", "USD", 3, null, NOW, NOW);
        return new Sale(terms, NOW.plusSeconds(60), null, Tally.NONE, 7);
    }
}
