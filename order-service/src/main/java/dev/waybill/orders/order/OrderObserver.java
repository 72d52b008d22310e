package dev.waybill.orders.order;

import java.util.List;

/** Hears of changes in the transaction that makes them. It is on the hot path, so it only adds jobs or rows. */
public interface OrderObserver {

    void changed(List<OrderChange> changes);
}
