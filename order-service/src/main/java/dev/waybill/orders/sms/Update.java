package dev.waybill.orders.sms;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.WireName;
import java.util.Optional;

/** What a customer hears about their parcel. A later one makes the earlier ones stale. */
public enum Update implements WireName {
    SHIPPED("has shipped"),
    OUT_FOR_DELIVERY("is out for delivery"),
    DELIVERED("has arrived");

    private final String news;

    Update(String news) {
        this.news = news;
    }

    static Optional<Update> of(OrderEvent event) {
        return switch (event) {
            case SHIPPED -> Optional.of(SHIPPED);
            case OUT_FOR_DELIVERY -> Optional.of(OUT_FOR_DELIVERY);
            case DELIVERED -> Optional.of(DELIVERED);
            default -> Optional.empty();
        };
    }

    String subject() {
        return "The news that the parcel " + news;
    }
}
