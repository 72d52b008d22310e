package dev.waybill.orders.product;

import dev.waybill.servicekit.web.Visible;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What may name a product. Spaces and slashes are fine, and case matters. Spaces around it do not. */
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

    /** The product that is meant. Release 1 let a SKU have spaces around it, and such a product keeps its name. */
    public static String meantBy(String typed, Predicate<String> exists) {
        String bare = Visible.partOf(typed);
        return bare.equals(typed) || exists.test(typed) ? typed : bare;
    }

    /** All that {@link #meantBy} may ask for or answer. */
    public static Set<String> spellingsOf(Collection<String> typed) {
        Set<String> all = new HashSet<>(typed);
        typed.forEach(sku -> all.add(Visible.partOf(sku)));
        return all;
    }
}
