package dev.waybill.orders.product;

import java.util.Optional;

/** What may name a product. Spaces and slashes are fine, and case matters. */
public final class Sku {

    public static final int MAX_LENGTH = 100;

    private Sku() {}

    public static Optional<String> faultIn(String sku) {
        if (sku.isBlank() || sku.length() > MAX_LENGTH) {
            return Optional.of("must have 1 to " + MAX_LENGTH + " characters, not all of them spaces");
        }
        if (sku.chars().anyMatch(Character::isISOControl)) {
            return Optional.of("must not hold a control character");
        }
        return Optional.empty();
    }
}
