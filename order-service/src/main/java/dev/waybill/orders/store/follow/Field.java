package dev.waybill.orders.store.follow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.access.Sha256;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A detail that follows the store by itself: a correction of it stands until the store changes this very one. */
enum Field implements WireName {
    NAME(details -> details.shipTo().name()),
    COMPANY(details -> details.shipTo().company()),
    STREET1(details -> details.shipTo().street1()),
    STREET2(details -> details.shipTo().street2()),
    CITY(details -> details.shipTo().city()),
    REGION(details -> details.shipTo().region()),
    POSTCODE(details -> details.shipTo().postcode()),
    COUNTRY(details -> details.shipTo().country()),
    PHONE(details -> details.shipTo().phone()),
    CUSTOMER(details -> details.customer().name()),
    EMAIL(details -> details.customer().email()),
    CUSTOMER_PHONE(details -> details.customer().phone()),
    METHOD(details -> details.particulars().shippingMethod()),
    NOTE(details -> details.particulars().note()),
    INSTRUCTIONS(details -> details.particulars().instructions()),
    COLLECT(details ->
            details.particulars().collect() + " " + details.particulars().collectExtra());

    static final Set<Field> PLACE = Set.of(STREET1, STREET2, CITY, REGION, POSTCODE, COUNTRY);

    private static final int DIGEST_LENGTH = 12;

    @SuppressWarnings("ImmutableEnumChecker") // They are accessors.
    private final Function<Details, @Nullable String> value;

    Field(Function<Details, @Nullable String> value) {
        this.value = value;
    }

    boolean isBlankIn(Details details) {
        return value.apply(details) == null;
    }

    String digestIn(Details details) {
        return Sha256.hex(requireNonNullElse(value.apply(details), "").getBytes(UTF_8))
                .substring(0, DIGEST_LENGTH);
    }
}
