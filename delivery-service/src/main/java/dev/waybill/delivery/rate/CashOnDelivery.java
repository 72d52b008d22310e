package dev.waybill.delivery.rate;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Money that a carrier is to collect. A rate does not tell whether its service does, and the carrier is told the amount
 * without its currency.
 *
 * @param services those that the shop knows to collect
 */
public record CashOnDelivery(Money amount, List<String> services) {

    /** Abroad, the amount would be taken in the money of that country. */
    public boolean canBeCollected(@Nullable Address from, Address to) {
        boolean atHome = from != null && from.country().equals(to.country());
        return !services.isEmpty() && (atHome || isInTheMoneyOf(to.country()));
    }

    boolean isCollectedBy(Rate rate) {
        return rate.price().currency().equals(amount.currency())
                && services.stream().anyMatch(rate.service()::isCalled);
    }

    private boolean isInTheMoneyOf(String country) {
        if (!Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2).contains(country)) {
            return false;
        }
        Currency local =
                Currency.getInstance(new Locale.Builder().setRegion(country).build());
        return local != null && local.getCurrencyCode().equals(amount.currency());
    }
}
