package dev.waybill.delivery.bench;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ChecksTest {

    private static final OrderLine TEA =
            new OrderLine("TEA", "Tea", 3, "4.00", 100, "12.00", null, null, "012345678905");
    private static final OrderLine SAME_TEA =
            new OrderLine("TEA-GIFT", "Tea", 1, "0.00", 100, "0.00", null, null, "012345678905");

    private final Shipment parcel =
            Parcels.of(anOrder().of(Parcels.CODED_MUGS, TEA, Parcels.UNWEIGHED_CARD, SAME_TEA, Parcels.UNWEIGHED_CARD));
    private final Consignment asked = parcel.consignment();
    private final Checks none = Checks.none(asked);

    @Test
    void an_item_is_known_by_its_barcode_with_or_without_a_leading_zero_or_by_its_sku_in_any_case() {
        Checks checks = none.scanning("5601234567890", 1, asked)
                .scanning("0012345678905", 1, asked)
                .scanning("card", 2, asked);

        assertThat(checks.units()).isEqualTo(Map.of("MUG", 1L, "TEA", 1L, "CARD", 2L));
        assertThat(checks.stray()).isNull();
    }

    @Test
    void products_that_share_a_barcode_are_filled_in_turn() {
        Checks checks = none.scanning("012345678905", 3, asked).scanning("012345678905", 1, asked);

        assertThat(checks.units()).isEqualTo(Map.of("TEA", 3L, "TEA-GIFT", 1L));
        assertThat(checks.scanning("012345678905", 1, asked).stray()).startsWith("Too many");
    }

    @Test
    void whatever_is_scanned_a_box_is_weighed_only_with_exactly_its_items() {
        List<String> codes = List.of("MUG", "5601234567890", "012345678905", "CARD", "KETTLE", "5601234567891");
        var random = new SplittableRandom(16);
        for (int box = 0; box < 200; box++) {
            Checks checks = none;
            long inside = 0;
            while (Steps.next(parcel, checks, false) != BenchStep.WEIGH) {
                int units = random.nextInt(1, 4);
                checks = checks.scanning(codes.get(random.nextInt(codes.size())), units, asked);
                boolean stopped = Steps.next(parcel, checks, false) == BenchStep.TAKE_OUT;
                inside += stopped ? 0 : units;
                checks = checks.takenOut();
            }
            assertThat(checks.units()).isEqualTo(Map.of("MUG", 2L, "TEA", 3L, "CARD", 2L, "TEA-GIFT", 1L));
            assertThat(inside).isEqualTo(8);
        }
    }
}
