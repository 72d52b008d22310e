package dev.waybill.delivery.tracking;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrackingTest {
    private final Depot depot = Depot.ownFleet();
    private final TestOrder order = anOrder().noting("Wrap it", "Key under the mat");

    @Test
    void the_page_tells_the_steps_and_nothing_that_a_person_typed() {
        depot.labelled(order);
        scan(Map.of("status", "in_transit", "note", "To 1 Main St"));
        scan(Map.of("status", "in_transit"));
        scan(Map.of("status", "attempted", "note", "Ring +12025550123"));
        assertThat(page().text("/stage")).isEqualTo("attempted");
        scan(Map.of("status", "delivered", "signedBy", "Ada"));

        Reply page = page().expect(200);

        assertThat(page.text("/shop")).isNotEmpty();
        assertThat(page.at("/steps").findValuesAsString("stage"))
                .containsExactly("preparing", "in_transit", "attempted", "delivered");
        assertThat(page.body())
                .doesNotContain("Ada", "Main St", "Portland", "5550123", "12.50", "Mug", "mat\"", "admin");
    }

    @Test
    void the_order_hears_the_address_but_no_customer_is_given_it_while_it_is_private() {
        depot.labelled(order);

        assertThat(depot.field(order, "trackingUrl")).matches("http://localhost:8080/track/[0-9a-z]{26}");
        Depot.eventually(() -> assertThat(depot.reports(order))
                .extracting(ShipmentSnapshot::trackingUrl, ShipmentSnapshot::customerUrl)
                .containsOnly(tuple(depot.field(order, "trackingUrl"), null)));
    }

    @Test
    void once_it_is_published_customers_are_given_it() {
        var views = new ShipmentViews(new TrackingLinks(new byte[32], "https://shop.example", true));

        ShipmentSnapshot report = views.report(Parcels.of(order));

        assertThat(report.customerUrl()).isEqualTo(report.trackingUrl()).startsWith("https://shop.example/track/");
    }

    @Test
    void a_page_leads_to_the_other_parcels_of_its_order() {
        depot.send(order.planned(TestOrder.parcel(1, 1, Instruction.SHIP), TestOrder.parcel(2, 1, Instruction.SHIP)));
        List<String> urls =
                depot.api().get("/shipments?orderId=" + order.id()).json().findValuesAsString("trackingUrl");

        assertThat(page(tokenIn(urls.get(0))).at("/parcels").findValuesAsString("token"))
                .containsExactlyInAnyOrder(tokenIn(urls.get(0)), tokenIn(urls.get(1)));
    }

    @Test
    void a_link_outlasts_a_parcel_that_is_rebuilt_under_another_id() {
        depot.labelled(order);
        String token = token();
        depot.db()
                .sql("delete from shipments where order_id = ?")
                .param(order.id())
                .update();

        depot.labelled(order);

        assertThat(token()).isEqualTo(token);
        page(token).expect(200);
    }

    @Test
    void the_key_that_was_stored_outlasts_a_change_of_the_secret() {
        var settings = depot.bean(TrackingSettings.class);
        TrackingLinks restarted = new TrackingConfiguration().trackingLinks(depot.db(), settings, "another".repeat(8));

        assertThat(restarted.urlOf(Parcels.of(order)))
                .isEqualTo(depot.bean(TrackingLinks.class).urlOf(Parcels.of(order)));
    }

    @Test
    void a_token_that_is_changed_or_whose_customer_is_erased_is_unknown() {
        depot.labelled(order);
        String token = token();
        for (int i = 0; i < token.length(); i++) {
            page(token.substring(0, i) + (token.charAt(i) == '7' ? '8' : '7') + token.substring(i + 1))
                    .expect(404);
        }
        Stream.of("z".repeat(25) + "1", token + "0", order.id().toString())
                .forEach(other -> page(other).expect(404));
        scan(Map.of("status", "delivered"));

        UUID id = UUID.fromString(depot.field(order, "id"));
        depot.send(order.erased(
                OrderStatus.DELIVERED, new ShipmentSummary(id, ShipmentStatus.DELIVERED, null, null, null)));

        page(token).expect(404);
    }

    @Test
    void every_token_leads_back_to_its_parcel() {
        var random = new Random(16);
        for (int i = 0; i < 2000; i++) {
            byte[] key = new byte[32];
            random.nextBytes(key);
            var links = new TrackingLinks(key, "", false);

            assertThat(links.parcelOf(links.tokenOf(Parcels.of(order))))
                    .contains(new TrackingLinks.Parcel(order.id(), 1));
        }
    }

    private void scan(Map<String, String> scan) {
        depot.api().post(depot.path(order) + "/scans", scan).expect(200);
    }

    private Reply page() {
        return page(token());
    }

    private Reply page(String token) {
        return depot.api().get("/tracking/" + token);
    }

    private String token() {
        return tokenIn(depot.field(order, "trackingUrl"));
    }

    private static String tokenIn(String url) {
        return url.substring(url.lastIndexOf('/') + 1);
    }
}
