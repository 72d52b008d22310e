package dev.waybill.contracts.sync;

import java.util.List;
import java.util.UUID;

/** Asks delivery for all shipments of these orders. */
public record ParcelsWanted(List<UUID> orderIds) {
    public static final String TOPIC = "sync.parcels_wanted";
}
