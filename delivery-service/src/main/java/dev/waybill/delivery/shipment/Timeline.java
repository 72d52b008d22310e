package dev.waybill.delivery.shipment;

import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.StoredJson;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** A shipment's history. It is kept in the shipment's row, so that a change costs no second insert. */
@Repository
public class Timeline {

    /** A long outage would otherwise add a line a minute. */
    private static final int NO_ATTEMPTS_BEYOND = 100;

    private final JdbcClient db;
    private final DatabaseClock clock;

    Timeline(JdbcClient db, DatabaseClock clock) {
        this.db = db;
        this.clock = clock;
    }

    public void noteFailedAttempt(UUID id, String why) {
        var entry = new TimelineEntry(clock.now(), "attempt_failed", why, null);
        db.sql("update shipments set timeline = timeline || ?::jsonb where id = ? and jsonb_array_length(timeline) < ?")
                .params(StoredJson.write(List.of(entry)), id, NO_ATTEMPTS_BEYOND)
                .update();
    }

    /** Who last printed its label. A restore may have lost that. */
    public String whoPrinted(Shipment shipment) {
        return oldestFirst(shipment).stream()
                .filter(entry -> entry.event().equals("printed"))
                .reduce((earlier, later) -> later)
                .map(TimelineEntry::actor)
                .orElse("somebody");
    }

    public List<TimelineEntry> oldestFirst(Shipment shipment) {
        TimelineEntry[] noted = db.sql("select timeline from shipments where id = ?")
                .param(shipment.id())
                .query((row, number) -> StoredJson.read(row.getString("timeline"), TimelineEntry[].class))
                .single();
        Set<Scan> ignored = shipment.scansNotApplied();
        Stream<TimelineEntry> scans = shipment.journey().scans().stream()
                .map(scan -> ignored.contains(scan) ? TimelineEntry.notApplied(scan) : TimelineEntry.of(scan));
        // A scan stands before what it caused at the same instant.
        return Stream.concat(scans, Stream.of(noted))
                .sorted(Comparator.comparing(TimelineEntry::at))
                .toList();
    }
}
