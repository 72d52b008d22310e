package dev.waybill.contracts.sms;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.WireName;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a customer hears about a parcel. A later one makes that parcel's earlier ones stale. */
public enum Update implements WireName {
    SHIPPED("has shipped", ShipmentStatus.IN_TRANSIT),
    OUT_FOR_DELIVERY("is out for delivery", ShipmentStatus.OUT_FOR_DELIVERY),
    DELIVERED("has arrived", ShipmentStatus.DELIVERED);

    private final String news;
    private final ShipmentStatus reached;

    Update(String news, ShipmentStatus reached) {
        this.news = news;
        this.reached = reached;
    }

    public static Optional<Update> of(OrderEvent event) {
        return switch (event) {
            case SHIPPED, PARCEL_SHIPPED -> Optional.of(SHIPPED);
            case OUT_FOR_DELIVERY -> Optional.of(OUT_FOR_DELIVERY);
            case DELIVERED, PARCEL_DELIVERED -> Optional.of(DELIVERED);
            default -> Optional.empty();
        };
    }

    public boolean isAheadOf(ShipmentStatus status) {
        return reached.stage() > status.stage();
    }

    public String subject(@Nullable Integer parcel) {
        return "The news that " + (parcel == null ? "the parcel" : "parcel " + parcel) + " " + news;
    }
}
