package dev.waybill.orders.order;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentSummary;
import org.jspecify.annotations.Nullable;

/**
 * What the delivery service has been told about an order, and what it has answered.
 *
 * @param sentVersion the last version of the order that delivery must act on; 0 if it was never told
 * @param appliedVersion the last version of the order that delivery says it has applied
 * @param questions how often it has been asked since it was last told or heard
 */
record Dispatch(
        long sentVersion,
        long appliedVersion,
        @Nullable ShipmentSummary shipment,
        long shipmentVersion,
        int questions) {

    static final Dispatch NOT_SENT = new Dispatch(0, 0, null, 0, 0);

    Dispatch sent(long version) {
        return new Dispatch(version, appliedVersion, shipment, shipmentVersion, 0);
    }

    Dispatch asked() {
        return new Dispatch(sentVersion, appliedVersion, shipment, shipmentVersion, questions + 1);
    }

    Dispatch heard(ShipmentSnapshot news) {
        // An answer that brings no news must not reset the back-off.
        int unanswered = news.summary().equals(shipment) ? questions : 0;
        long sent = sentVersion == 0 ? news.orderVersion() : sentVersion;
        return new Dispatch(sent, news.orderVersion(), news.summary(), news.version(), unanswered);
    }

    boolean lags() {
        return appliedVersion < sentVersion;
    }

    boolean awaitsNews() {
        return lags() || shipmentIsOpen();
    }

    boolean shipmentIsOpen() {
        return sentVersion != 0 && (shipment == null || !shipment.status().isClosed());
    }
}
