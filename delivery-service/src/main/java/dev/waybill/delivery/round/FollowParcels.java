package dev.waybill.delivery.round;

import dev.waybill.contracts.round.StopState;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentObserver;
import dev.waybill.servicekit.commit.Columns;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps each stop in step with its parcel. Making and printing labels changes no stop, and costs no statement. */
@Component
class FollowParcels implements ShipmentObserver {

    private record News(UUID shipmentId, String trackingCode, StopState state) {}

    private final JdbcClient db;

    FollowParcels(JdbcClient db) {
        this.db = db;
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        List<News> news =
                changes.stream().flatMap(change -> newsOf(change).stream()).toList();
        if (news.isEmpty()) {
            return;
        }
        db.sql("""
                update stops set state = news.state, changed_at = now()
                from unnest(?::uuid[], ?::text[], ?::text[]) as news (shipment_id, tracking_code, state)
                where (stops.shipment_id, stops.tracking_code) = (news.shipment_id, news.tracking_code) and latest
                  and case news.state when 'delivered' then stops.state <> 'removed'
                                      when 'open' then stops.state in ('delivered', 'attempted')
                                      else stops.state = 'open' end
                """)
                .params(Columns.<News>of(news)
                        .and(News::shipmentId)
                        .and(News::trackingCode)
                        .and(one -> one.state().wireName())
                        .arrays())
                .update();
    }

    private static Optional<News> newsOf(ShipmentChange change) {
        Shipment before = change.before();
        Label label = before == null ? null : before.label();
        if (before == null || label == null || !label.carrier().equals(Label.OWN_FLEET)) {
            return Optional.empty();
        }
        return Stop.after(before, change.after()).map(state -> new News(before.id(), label.trackingCode(), state));
    }
}
