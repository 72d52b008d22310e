package dev.waybill.system.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.drill.stage.Evidence;
import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrillEvidenceTest {

    private final Site site = Site.withSandbox();
    private final Range range = site.newRange();

    @Test
    void it_holds_the_logs_and_the_rows_of_both_services(@TempDir Path parent) {
        String order = range.place(1).get(0);
        range.awaitLabels();

        Path kept = Evidence.keep(site.installation(), parent);

        assertThat(kept.resolve(site.part(Part.ORDER_SERVICE).log().getFileName()))
                .isNotEmptyFile();
        assertThat(kept.resolve("orders/orders.jsonl")).content().contains(order);
        assertThat(kept.resolve("delivery/shipments.jsonl")).content().contains(order);
    }
}
