package dev.waybill.orders.lookup;

import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.servicekit.web.EntityTags;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order's {@code ETag}: what a person decides from. It is not the version, which also grows when a label is made or
 * printed, and would refuse a change for news that does not bear on it.
 */
public final class OrderTag {

    private OrderTag() {}

    public static String of(OrderSnapshot order) {
        return EntityTags.digestOf(
                order.status(),
                order.shipTo(),
                order.lines(),
                order.shipments().stream()
                        .filter(parcel -> !parcel.lines().isEmpty())
                        .map(OrderTag::planOf)
                        .toList());
    }

    private static List<@Nullable Object> planOf(OrderShipment parcel) {
        return Arrays.asList(
                parcel.sequence(),
                parcel.lines(),
                parcel.shipTo(),
                parcel.received(),
                parcel.status().hasLeft());
    }
}
