package dev.waybill.dashboard.bench;

import dev.waybill.contracts.bench.BatchView;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.bench.WaitingParcels;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads what a screen shows. */
@Component
class Screens {

    private final Service delivery;

    Screens(Services services) {
        delivery = services.delivery();
    }

    Screen read(Shown shown) {
        UUID id = shown.parcel();
        if (id == null) {
            return of(batch(shown).orElse(null));
        }
        return delivery.find(Route.to("/bench/parcels/{id}", id), BenchParcel.class)
                .map(parcel -> Screen.of(parcel, shown.box()))
                .orElseGet(() -> read(Shown.OWN_BATCH)
                        .saying(Outcome.failed(
                                "That parcel is not in a batch of yours. Another packer may have taken it.")));
    }

    Screen of(@Nullable BatchView batch) {
        return new Screen(null, batch, delivery.get(Route.to("/bench/waiting"), WaitingParcels.class), null, null);
    }

    BenchParcel parcel(UUID id) {
        return delivery.get(Route.to("/bench/parcels/{id}", id), BenchParcel.class);
    }

    Optional<BatchView> batch(Shown shown) {
        Long number = shown.batch();
        return delivery.find(Route.to("/bench/batches/{number}", number == null ? "current" : number), BatchView.class);
    }
}
