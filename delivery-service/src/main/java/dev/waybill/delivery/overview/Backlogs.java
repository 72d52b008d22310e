package dev.waybill.delivery.overview;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.operations.Waiting.Stage;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Counts the shipments that wait, each from an index alone. */
@Repository
class Backlogs implements MeterBinder {

    private static final int COUNTED_UP_TO = 100_000;

    /** The shipments that need a person for one cause. */
    record AttentionGroup(Cause cause, String title, long count, Instant oldestAt, List<Action> actions) {}

    private final JdbcClient db;

    Backlogs(JdbcClient db) {
        this.db = db;
    }

    List<Stage> stages() {
        return Stream.of(ShipmentStatus.values())
                .filter(status -> !status.isClosed())
                .map(this::stage)
                .toList();
    }

    /** The cause that has waited longest comes first. */
    List<AttentionGroup> attention() {
        return db.sql("""
                select attention_cause, count(*), min(waiting_since) as oldest
                from shipments where attention_cause is not null
                group by attention_cause
                order by oldest
                """)
                .query((row, number) -> {
                    Cause cause = WireName.parse(Cause.class, row.getString("attention_cause"));
                    Instant oldest = row.getTimestamp("oldest").toInstant();
                    return new AttentionGroup(cause, cause.title(), row.getLong("count"), oldest, cause.remedies());
                })
                .list();
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder(
                        "waybill.shipments.attention",
                        () -> attention().stream()
                                .mapToLong(AttentionGroup::count)
                                .sum())
                .description("Shipments that need a person")
                .register(registry);
    }

    private Stage stage(ShipmentStatus status) {
        return db.sql("""
                select count(*), min(waiting_since) as oldest
                from (select waiting_since from shipments where status = ? and attention_cause is null
                      order by waiting_since limit ?) as waiting
                """)
                .params(status.wireName(), COUNTED_UP_TO + 1)
                .query((row, number) -> {
                    long count = row.getLong("count");
                    Instant oldest =
                            count == 0 ? null : row.getTimestamp("oldest").toInstant();
                    return new Stage(status, Math.min(count, COUNTED_UP_TO), count > COUNTED_UP_TO, oldest);
                })
                .single();
    }
}
