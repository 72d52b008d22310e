package dev.waybill.delivery.rate;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.RateRule;
import dev.waybill.delivery.handling.Pricing;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a method and a person have said about one parcel's rate.
 *
 * @param services that the method allows; any, if it names none
 * @param cash null unless the parcel is paid for at the door
 */
public record RateRules(
        RateRule rule,
        List<String> services,
        @Nullable Money maxPrice,
        Pricing pricing,
        @Nullable CashOnDelivery cash) {

    private static final Comparator<Rate> BY_TIME = Comparator.comparingInt(Rate::expectedDays);

    /** The rates that may be bought, the best first. A person's choice is the only one, whatever the method allows. */
    public List<Rate> ranked(List<Rate> offered) {
        List<Rate> allowed =
                offered.stream().filter(rate -> collects(rate) && allows(rate)).toList();
        Comparator<Rate> byPrice = byPrice(allowed);
        return allowed.stream()
                .sorted(rule == RateRule.FASTEST ? BY_TIME.thenComparing(byPrice) : byPrice.thenComparing(BY_TIME))
                .toList();
    }

    /**
     * Amounts are compared only within a currency. That of the highest price comes first, and then the one that most of
     * these rates are in.
     */
    public Comparator<Rate> byPrice(List<Rate> rates) {
        List<String> currencies =
                rates.stream().map(rate -> rate.price().currency()).toList();
        String ofTheLimit = maxPrice == null ? "" : maxPrice.currency();
        Comparator<String> byCurrency = Comparator.comparing((String currency) -> !currency.equals(ofTheLimit))
                .thenComparingInt(currency -> -Collections.frequency(currencies, currency))
                .thenComparing(Comparator.naturalOrder());
        return Comparator.comparing((Rate rate) -> rate.price().currency(), byCurrency)
                .thenComparing(rate -> rate.price().decimal());
    }

    /** Whether its service collects what is due, if anything is. Not even a person can choose one that does not. */
    public boolean collects(Rate rate) {
        return cash == null || cash.isCollectedBy(rate);
    }

    /** If not, a person has to agree first. */
    public boolean affords(Rate rate) {
        Money agreed = pricing.agreed();
        return maxPrice == null || maxPrice.covers(rate.price()) || (agreed != null && agreed.covers(rate.price()));
    }

    /** The services of which one has to be offered; none, if any will do. */
    public List<String> wanted() {
        return pricing.chosen() == null ? services : List.of(pricing.chosen().text());
    }

    public boolean allows(Rate rate) {
        if (pricing.chosen() != null) {
            return rate.service().is(pricing.chosen());
        }
        return services.isEmpty() || services.stream().anyMatch(rate.service()::isCalled);
    }
}
