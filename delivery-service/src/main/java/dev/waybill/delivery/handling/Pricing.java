package dev.waybill.delivery.handling;

import dev.waybill.contracts.Money;
import org.jspecify.annotations.Nullable;

/**
 * What has been said about a parcel's price.
 *
 * @param chosen by a person, in place of the method's rule
 * @param agreed the most that a person has agreed to
 * @param quote the last price that was too high
 */
public record Pricing(
        @Nullable CarrierService chosen,
        @Nullable Money agreed,
        @Nullable Money quote) {

    public static final Pricing NONE = new Pricing(null, null, null);

    public Pricing choosing(CarrierService service) {
        return new Pricing(service, agreed, quote);
    }

    public Pricing agreeing(Money price) {
        return new Pricing(chosen, price, quote);
    }

    public Pricing quoted(Money price) {
        return new Pricing(chosen, agreed, price);
    }
}
