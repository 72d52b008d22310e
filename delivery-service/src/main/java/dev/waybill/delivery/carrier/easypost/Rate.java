package dev.waybill.delivery.carrier.easypost;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * The price of one service for one parcel.
 *
 * @param days how long the parcel takes, where the carrier says
 */
record Rate(String id, BigDecimal price, int days) {

    private static final int UNKNOWN_DAYS = Integer.MAX_VALUE;
    private static final Comparator<Rate> CHEAPEST =
            Comparator.comparing(Rate::price).thenComparingInt(Rate::days);
    private static final Comparator<Rate> FASTEST =
            Comparator.comparingInt(Rate::days).thenComparing(Rate::price);

    static List<Rate> allIn(JsonNode reply) {
        return reply.path("rates").values().stream()
                .filter(rate -> rate.hasNonNull("rate"))
                .map(rate -> new Rate(
                        rate.required("id").stringValue(),
                        rate.required("rate").asDecimal(),
                        rate.path("delivery_days")
                                .intValue(rate.path("est_delivery_days").intValue(UNKNOWN_DAYS))))
                .toList();
    }

    static Optional<Rate> best(List<Rate> rates, boolean express) {
        return rates.stream().min(express ? FASTEST : CHEAPEST);
    }
}
