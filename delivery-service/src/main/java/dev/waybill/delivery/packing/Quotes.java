package dev.waybill.delivery.packing;

import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.rate.Rate;
import dev.waybill.delivery.shipment.Shipment;
import java.util.List;

/** A carrier that tells its rates. */
public interface Quotes {

    /** Buys nothing, and must be called outside any transaction. Throws a {@link Refusal} that says why there are none. */
    List<Rate> ratesFor(Shipment shipment, Parcel parcel, Setup setup) throws InterruptedException;
}
