package dev.waybill.delivery.round;

import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentObserver;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.validation.annotation.Validated;

/** Removes names, notes and pictures with their customer, and pictures when they are old. */
@Component
class ForgetProofs implements ShipmentObserver {
    private static final int AT_ONCE = 200;

    /** How long a signature or a photo is kept, unless its customer is erased before. */
    @Validated
    @ConfigurationProperties("waybill.retention")
    record Settings(
            @DefaultValue("400d") @DurationMin(days = 1) Duration pictures) {}

    private final Reports reports;
    private final Settings settings;

    ForgetProofs(Reports reports, Settings settings) {
        this.reports = reports;
        this.settings = settings;
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        List<UUID> erased = changes.stream()
                .filter(ShipmentChange::erased)
                .map(change -> change.after().id())
                .toList();
        if (!erased.isEmpty()) {
            reports.erase(erased);
        }
    }

    @Scheduled(initialDelay = 1, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetOldPictures() {
        int removed;
        do {
            removed = reports.forgetPicturesOlderThan(settings.pictures(), AT_ONCE);
        } while (removed == AT_ONCE);
    }
}
