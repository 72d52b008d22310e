package dev.waybill.delivery.rate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.RateRule;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.handling.CarrierService;
import dev.waybill.delivery.handling.Pricing;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RateRulesTest {

    private static final Rate GROUND = rate("USPS", "GroundAdvantage", "8.20", 3);
    private static final Rate PRIORITY = rate("USPS", "Priority", "11.01", 2);
    private static final Rate EXPRESS = rate("USPS", "Express", "51.20", null);
    private static final Rate SAVER = rate("FedEx", "FEDEX_EXPRESS_SAVER", "20.00", null);
    private static final List<Rate> OFFERED = List.of(SAVER, PRIORITY, EXPRESS, GROUND);

    @Test
    void an_express_rate_without_its_days_is_still_the_fastest() {
        assertThat(rules(RateRule.FASTEST, Pricing.NONE).ranked(OFFERED))
                .containsExactly(EXPRESS, PRIORITY, GROUND, SAVER);
    }

    @Test
    void a_method_names_its_services_with_or_without_their_carrier_in_any_spelling() {
        assertThat(rules(RateRule.CHEAPEST, Pricing.NONE, "usps express", "Ground Advantage")
                        .ranked(OFFERED))
                .containsExactly(GROUND, EXPRESS);
    }

    @Test
    void a_persons_choice_goes_before_the_methods_services_and_never_gives_way() {
        RateRules rules = rules(RateRule.CHEAPEST, Pricing.NONE.choosing(SAVER.service()), "Priority");

        assertThat(rules.ranked(OFFERED)).containsExactly(SAVER);
        assertThat(rules.ranked(List.of(PRIORITY))).isEmpty();
    }

    @Test
    void a_price_in_another_currency_needs_a_person() {
        var inEuros = new Rate("r", GROUND.service(), new Money("1.00", "EUR"), 3);

        assertThat(rules(RateRule.CHEAPEST, Pricing.NONE).affords(inEuros)).isFalse();
    }

    @Test
    void cash_goes_only_by_a_service_that_collects_it_in_its_currency_whatever_a_person_chooses() {
        Pricing chosen = Pricing.NONE.choosing(GROUND.service());

        assertThat(collecting("USD", Pricing.NONE).ranked(OFFERED)).containsExactly(PRIORITY);
        assertThat(collecting("USD", chosen).ranked(OFFERED)).isEmpty();
        assertThat(collecting("EUR", Pricing.NONE).ranked(OFFERED)).isEmpty();
    }

    @Test
    void dollars_are_not_collected_where_they_would_be_taken_for_pounds() {
        var cash = new CashOnDelivery(Parcels.usd("25.00"), List.of("Priority"));

        assertThat(cash.canBeCollected(Parcels.SHOP, Parcels.SHOP)).isTrue();
        assertThat(cash.canBeCollected(Parcels.SHOP, Parcels.YORK)).isFalse();
    }

    @Test
    void a_smaller_number_in_another_currency_is_not_taken_for_a_lower_price() {
        var inPounds = new Rate("r", SAVER.service(), new Money("7.00", "GBP"), 3);
        var unlimited = new RateRules(RateRule.CHEAPEST, List.of(), null, Pricing.NONE, null);

        assertThat(unlimited.ranked(List.of(inPounds, PRIORITY, GROUND))).containsExactly(GROUND, PRIORITY, inPounds);
        assertThat(rules(RateRule.CHEAPEST, Pricing.NONE).ranked(List.of(inPounds, GROUND)))
                .containsExactly(GROUND, inPounds);
    }

    @Property(seed = "15", tries = 200)
    void nothing_is_afforded_above_both_the_highest_price_and_the_agreed_one(
            @ForAll @IntRange(min = 1, max = 2000) int cents, @ForAll @IntRange(min = 1, max = 2000) int agreed) {
        RateRules rules = rules(
                RateRule.CHEAPEST,
                Pricing.NONE.agreeing(Parcels.usd(BigDecimal.valueOf(agreed, 2).toPlainString())));

        assertThat(rules.affords(
                        rate("USPS", "Any", BigDecimal.valueOf(cents, 2).toPlainString(), 1)))
                .isEqualTo(cents <= Math.max(1000, agreed));
    }

    private static RateRules rules(RateRule rule, Pricing pricing, String... services) {
        return new RateRules(rule, List.of(services), Parcels.usd("10"), pricing, null);
    }

    private static RateRules collecting(String currency, Pricing pricing) {
        var cash = new CashOnDelivery(new Money("25.00", currency), List.of("Priority"));
        return new RateRules(RateRule.CHEAPEST, List.of(), null, pricing, cash);
    }

    private static Rate rate(String carrier, String service, String price, Integer days) {
        return new Rate(service, new CarrierService(carrier, service), Parcels.usd(price), days);
    }
}
