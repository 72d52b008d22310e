package dev.waybill.delivery.printing;

import java.util.Collection;
import java.util.Map;
import java.util.UUID;

/** Who is at work on parcels, so that nobody else packs them or prints their labels. */
public interface Packers {

    /** The packer of each of these shipments that has one now. */
    Map<UUID, String> of(Collection<UUID> shipmentIds);
}
