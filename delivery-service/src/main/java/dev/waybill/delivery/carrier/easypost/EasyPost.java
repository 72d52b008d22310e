package dev.waybill.delivery.carrier.easypost;

import dev.waybill.delivery.shipment.Carrier;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;

/** Buys labels from EasyPost. That takes calls, so the work is left to {@link BuyLabels}. */
@Component
@ConditionalOnProperty(name = "waybill.carrier", havingValue = "easypost")
class EasyPost implements Carrier {

    private static final Set<String> EUROPEAN_UNION = Set.of(
            "AT", "BE", "BG", "CY", "CZ", "DE", "DK", "EE", "ES", "FI", "FR", "GR", "HR", "HU", "IE", "IT", "LT", "LU",
            "LV", "MT", "NL", "PL", "PT", "RO", "SE", "SI", "SK");

    private final String from;

    EasyPost(ShipmentRequests requests) {
        this.from = requests.originCountry();
    }

    @Override
    public Shipment takeUp(Shipment shipment, Instant now) {
        String to = shipment.consignment().shipTo().country();
        boolean needsNoCustoms = to.equals(from) || EUROPEAN_UNION.containsAll(List.of(from, to));
        return needsNoCustoms ? shipment : shipment.needing(Reasons.needsCustoms());
    }
}
