package dev.waybill.dashboard.sms;

import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Whether and how text messages are sent.
 *
 * @param problem why nothing is being sent now, if that is so
 */
record Account(
        boolean configured,
        String from,
        BigDecimal perSecond,
        String quietHours,
        @Nullable String problem) {

    static Account of(Service orders) {
        return orders.get(Route.to("/sms"), Account.class);
    }

    public String pace() {
        return perSecond.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
    }
}
