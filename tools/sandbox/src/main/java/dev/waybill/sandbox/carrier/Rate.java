package dev.waybill.sandbox.carrier;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The price of one service for one shipment.
 *
 * @param days how long it takes, if the carrier says
 */
record Rate(
        String id,
        String carrier,
        String service,
        BigDecimal price,
        @Nullable Integer days) {

    static final String USPS = "USPS";
    static final String FEDEX = "FedEx";

    /** Release 1's journal names no carrier. */
    Rate {
        carrier = requireNonNullElse(carrier, USPS);
    }

    boolean isExpress() {
        return service.startsWith("Express");
    }

    /** What its carrier misses in an address. It finds out only when the rate is bought. */
    Optional<String> objectionTo(Address address) {
        if (!carrier.equals(FEDEX)) {
            return Optional.empty();
        }
        if (address.field("phone").replaceAll("\\D", "").length() < 10) {
            return Optional.of("FedEx needs a phone number of at least ten digits for both addresses.");
        }
        return List.of("US", "CA").contains(address.code("country"))
                        && address.code("state").length() != 2
                ? Optional.of("FedEx needs the two-letter code of the state or province.")
                : Optional.empty();
    }
}
