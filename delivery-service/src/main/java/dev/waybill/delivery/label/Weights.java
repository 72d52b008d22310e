package dev.waybill.delivery.label;

import java.math.BigDecimal;

final class Weights {

    private Weights() {}

    /** Blank where nobody knows the weight. */
    static String kilograms(long grams) {
        return grams > 0 ? BigDecimal.valueOf(grams, 3) + " kg" : "";
    }
}
