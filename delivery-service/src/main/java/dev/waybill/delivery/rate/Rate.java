package dev.waybill.delivery.rate;

import dev.waybill.contracts.Money;
import dev.waybill.delivery.handling.CarrierService;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The price of one service for one parcel.
 *
 * @param id the carrier's
 * @param days how long the parcel takes, where the carrier says
 */
public record Rate(
        String id,
        CarrierService service,
        Money price,
        @Nullable Integer days) {

    private static final Pattern OVERNIGHT = Pattern.compile("(?i)(?!.*saver).*(express|overnight|next.?day).*");

    /** Carriers often give no time for their fastest service, so its name has to tell. */
    int expectedDays() {
        if (days != null) {
            return days;
        }
        return OVERNIGHT.matcher(service.service()).matches() ? 0 : Integer.MAX_VALUE;
    }
}
