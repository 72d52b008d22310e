package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.journal.Ids;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The price of one service for one shipment. */
record Rate(String id, String service, BigDecimal price, int days) {

    /** In no order, as the real carrier gives them. */
    static List<Rate> forParcelOf(double ounces) {
        var rates = new ArrayList<>(List.of(
                priced("GroundAdvantage", 500 + ounces * 5, 4),
                priced("Priority", 800 + ounces * 8, 2),
                priced("Express", 2800 + ounces * 30, 1)));
        Collections.shuffle(rates);
        return rates;
    }

    private static Rate priced(String service, double cents, int days) {
        return new Rate(Ids.random("rate_"), service, BigDecimal.valueOf(Math.round(cents), 2), days);
    }
}
