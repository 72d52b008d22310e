package dev.waybill.dashboard.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.audit.AuditEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AuditPagesTest {

    @Test
    void paging_through_both_logs_shows_each_entry_once_and_newest_first() {
        var random = new Random(18);
        for (int round = 0; round < 200; round++) {
            List<List<AuditEntry>> logs = List.of(new ArrayList<>(), new ArrayList<>());
            List<AuditEntry> all = new ArrayList<>();
            for (int second = 0, end = random.nextInt(40); second < end; second++) {
                List<AuditEntry> log = logs.get(random.nextInt(3) / 2);
                log.add(0, entry(log.size() + 1, second, "box.put", "Small"));
                all.add(0, log.get(0));
            }

            List<AuditEntry> shown = new ArrayList<>();
            String cursor = null;
            do {
                Place place = Place.of(cursor);
                Page<AuditEntry> page = place.merge(
                        pageOf(logs.get(0), place.orders(), 1 + random.nextInt(6)),
                        pageOf(logs.get(1), place.delivery(), 1 + random.nextInt(6)));
                shown.addAll(page.items());
                cursor = page.next();
            } while (cursor != null);

            assertThat(shown).isEqualTo(all);
        }
    }

    @Test
    void an_entry_of_release_1_reads_in_the_shops_words() {
        var line = new Line(entry(1, 0, "shipments.retry", "bad_address"));

        assertThat(line.action() + ": " + line.subject()).isEqualTo("Retried parcels: Bad address");
    }

    @Test
    void an_action_that_only_a_newer_service_knows_is_still_readable() {
        assertThat(new Line(entry(1, 0, "pallet.wrap_up", "7")).action()).isEqualTo("Pallet: wrap up");
    }

    private static Page<AuditEntry> pageOf(List<AuditEntry> log, long belowId, int limit) {
        List<AuditEntry> rest =
                log.stream().filter(entry -> entry.id() < belowId).toList();
        return new Page<>(rest.stream().limit(limit).toList(), rest.size() > limit ? "more" : null);
    }

    private static AuditEntry entry(long id, long second, String action, String subject) {
        return new AuditEntry(
                id, Instant.ofEpochSecond(second), "ada", "admin", action, subject, null, null, List.of());
    }
}
