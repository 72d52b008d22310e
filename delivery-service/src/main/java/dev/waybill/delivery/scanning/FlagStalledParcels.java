package dev.waybill.delivery.scanning;

import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.DeliverySettings;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.commit.DatabaseClock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Asks a person to look at parcels that have gone quiet. It moves none of them. */
@Service
public class FlagStalledParcels {

    private static final int MOST_AT_ONCE = 1000;

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final DatabaseClock clock;
    private final Duration stalledAfter;

    FlagStalledParcels(Shipments shipments, ChangeShipments changes, DatabaseClock clock, DeliverySettings settings) {
        this.shipments = shipments;
        this.changes = changes;
        this.clock = clock;
        this.stalledAfter = settings.stalledAfter();
    }

    @Scheduled(initialDelay = 5, fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    @Transactional
    public void flag() {
        List<UUID> quiet = shipments.lockQuiet(clock.now().minus(stalledAfter), MOST_AT_ONCE);
        if (!quiet.isEmpty()) {
            ByteBudget.inParts(
                    quiet,
                    part -> changes.apply(
                            shipments.lock(part),
                            (shipment, now) -> shipment.needing(
                                    shipment.hasLeft() ? Attention.stalled() : Attention.neverScanned())));
        }
    }
}
