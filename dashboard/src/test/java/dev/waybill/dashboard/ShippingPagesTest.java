package dev.waybill.dashboard;

import static dev.waybill.dashboard.BusyOrder.MARKUP;
import static dev.waybill.dashboard.BusyOrder.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.shipping.AccountView;
import dev.waybill.contracts.shipping.BoxView;
import dev.waybill.contracts.shipping.BuyAt;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.ManifestView;
import dev.waybill.contracts.shipping.MethodView;
import dev.waybill.contracts.shipping.RateRule;
import dev.waybill.contracts.shipping.RefundView;
import dev.waybill.contracts.shipping.ShipFrom;
import dev.waybill.contracts.shipping.ShipFromView;
import dev.waybill.contracts.shipping.Spend;
import dev.waybill.contracts.shipping.UnknownMethod;
import dev.waybill.dashboard.services.Versioned;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShippingPagesTest extends DashboardAlone {

    static final BoxView SMALL = new BoxView("Small", 20, 15, 7.5, 90, 1);
    static final MethodView POST = new MethodView(
            "Post",
            CarrierKind.EASYPOST,
            BuyAt.AT_PACKING,
            RateRule.CHEAPEST,
            List.of("USPS Priority"),
            List.of("UPS Ground"),
            usd("25.00"),
            "Small",
            List.of(MARKUP, "Slow, but sure"),
            true,
            3);

    @BeforeEach
    void logIn() throws Exception {
        var from = new ShipFrom(MARKUP, "1 Warehouse Way", null, "Columbus", "OH", "43215", "US", null, null);
        SERVICES.answer("GET /shipping-methods", List.of(POST))
                .answer("GET /shipping-methods/Post", new Versioned<>(POST, "\"3\""))
                .answer("GET /boxes", List.of(SMALL))
                .answer("GET /boxes/Small", new Versioned<>(SMALL, "\"1\""))
                .answer("GET /unknown-methods", List.of(new UnknownMethod(MARKUP, 2, START)))
                .answer("GET /ship-from", new Versioned<>(new ShipFromView(from, 0), "\"0\""))
                .answer("GET /carriers/easypost", new Versioned<>(new AccountView(true, false, true, 2), "\"2\""));
        visitor.logIn("ada", PASSWORD);
    }

    @Test
    void the_settings_are_shown_in_the_shops_words_and_each_form_has_its_version() throws Exception {
        assertThat(visitor.read("/shipping"))
                .containsSubsequence(
                        "“" + MARKUP + "” 2 parcels It means Post",
                        "Post Default",
                        "EasyPost At packing Cheapest USPS Priority Small 25.00 USD",
                        "Small 20 × 15 × 7.5 cm 90 g");
        assertThat(visitor.read("/shipping/account")).contains("This is a test key.");
        for (String form : List.of("method?name=Post", "box?name=Small", "address", "account")) {
            assertThat(visitor.html("/shipping/" + form))
                    .containsPattern("<form[^>]* data-version=\"&quot;\\d&quot;\"");
        }
        for (String blank : List.of("method", "box")) {
            assertThat(visitor.html("/shipping/" + blank)).doesNotContain("data-version");
        }
    }

    @Test
    void a_method_is_saved_only_at_the_version_that_was_shown() throws Exception {
        SERVICES.answer("PUT /shipping-methods/Post", new Problem("", 412, "changed_meanwhile", "Changed.", List.of()));
        String form = "carrier=easypost&buy=at_packing&rule=&box=&services=&maxPrice.amount=9&maxPrice.currency=usd"
                + "&aliases=Slow,+but+sure%0D%0A%0D%0A+Mail&_takesTheRest=on";

        var reply = visitor.submit("/shipping/method?name=Post", form, "If-Match", "\"2\"");

        assertThat(reply.headers().firstValue("HX-Trigger")).hasValue("waybill:stale");
        assertThat(SERVICES.changes())
                .singleElement()
                .asString()
                .startsWith("PUT /shipping-methods/Post if '2' {'carrier':'easypost','buy':'at_packing'")
                .contains("{'amount':'9','currency':'USD'}", "['Slow, but sure','Mail']", "'default':false");
    }

    @Test
    void adding_never_overwrites() throws Exception {
        assertThat(visitor.submit("/shipping/methods", "name=Post&carrier=own_fleet&_takesTheRest=on")
                        .body())
                .contains("exists already");
        assertThat(visitor.submit("/shipping/boxes", "name=Small&grams=1").body())
                .contains("exists already");
        assertThat(SERVICES.changes()).isEmpty();
    }

    @Test
    void postage_is_summed_by_method_and_never_across_currencies() throws Exception {
        LocalDate day = LocalDate.of(2026, 3, 2);
        var days = List.of(
                new Spend.Day(day, MARKUP, 2, usd("10.10")),
                new Spend.Day(day, null, 1, usd("4.00")),
                new Spend.Day(day.plusDays(2), MARKUP, 1, usd("1200.20")),
                new Spend.Day(day, MARKUP, 1, new Money("7.00", "CAD")));
        var refund = new RefundView(
                BusyOrder.ID, BusyOrder.ID, "1042", "USPS", "94001", usd("8.20"), RefundView.Status.REJECTED, START);
        var open = List.of(new Spend.Total(2, usd("12.00")));
        SERVICES.answer(
                        "GET /stats/spend",
                        new Spend(day, day.plusDays(2), days, open, List.of(new Spend.Total(1, usd("8.20")))))
                .answer("GET /refunds", List.of(refund));

        assertThat(visitor.read("/spend"))
                .containsSubsequence(
                        "7.00 CAD in all",
                        "1,214.30 USD in all",
                        MARKUP + " 3 403.43 1,210.30 No method 1 4.00 4.00",
                        "12.00 USD still open, for 2 labels. 8.20 USD rejected, for 1 label.",
                        "1042 USPS 94001 Rejected 8.20 USD");
        assertThat(visitor.html("/spend")).contains("[10.10,0,1200.20]");
    }

    @Test
    void a_manifest_is_shown_as_it_stands_and_none_is_not_called_one() throws Exception {
        var manifests = Stream.of(ManifestView.Status.values())
                .map(status -> new ManifestView(BusyOrder.ID, "own-fleet", status, 12, START, MARKUP))
                .toList();
        SERVICES.answer("GET /manifests", manifests).answer("POST /manifests", List.of());

        visitor.submit("/manifests", "");

        assertThat(visitor.read("/manifests"))
                .containsSubsequence("Own fleet", "12 Being made", "12 Download", "12 Failed", "No manifest was made");
    }

    private static Money usd(String amount) {
        return new Money(amount, "USD");
    }
}
