package dev.waybill.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Callbacks;
import java.io.IOException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CarrierTest extends SandboxFixture {

    @Test
    void a_shipment_is_sold_once_but_two_shipments_of_one_order_are_both_sold() {
        var first = aShipment();

        assertThat(client.buy(first).status()).isEqualTo(200);
        assertThat(client.buy(first).text("/error/code")).isEqualTo("SHIPMENT.POSTAGE.EXISTS");
        assertThat(client.buy(aShipment()).status()).isEqualTo(200);
        assertThat(sandbox.ledger().purchasesFor("order-1")).hasSize(2);
    }

    @Test
    void purchases_are_listed_newest_first_a_page_at_a_time() {
        var first = client.buy(client.create("order-1 1 a shop/7", "1 Main St"));
        var unsold = aShipment();
        var second = client.buy(client.create("order-1 2 b shop/7", "1 Main St"));

        var page = client.get("/v2/shipments?page_size=1");
        var next = client.get("/v2/shipments?page_size=1&before_id=" + page.text("/shipments/0/id"));

        assertThat(page.json().at("/shipments/0")).isEqualTo(second.json());
        assertThat(page.text("/has_more")).isEqualTo("true");
        assertThat(next.text("/shipments/0/reference")).isEqualTo("order-1 1 a shop/7");
        assertThat(next.text("/has_more")).isEqualTo("false");
        assertThat(client.get("/v2/shipments?purchased=false&after_id=" + first.text("/id"))
                        .text("/shipments/1/id"))
                .isEqualTo(unsold.text("/id"));
        assertThat(sandbox.ledger().purchasesFor("order-1"))
                .extracting(Ledger.Purchase::sequence)
                .containsExactly(1, 2);
    }

    @Test
    void a_list_with_a_start_and_no_end_covers_one_month() {
        client.buy(aShipment());
        var longAgo = "/v2/shipments?start_datetime=2020-01-01T00:00:00Z";

        assertThat(client.get(longAgo).json().path("shipments")).isEmpty();
        assertThat(client.get(longAgo + "&end_datetime=2999-01-01T00:00:00Z")
                        .json()
                        .path("shipments"))
                .hasSize(1);
        assertThat(client.get("/v2/shipments?start_datetime=soon").status()).isEqualTo(422);
    }

    @Test
    void a_dropped_reply_hides_a_label_that_was_sold() {
        var shipment = aShipment();
        client.call("POST", "/faults/next", "{\"operation\": \"buy\", \"fault\": \"drop_reply\"}");

        assertThatThrownBy(() -> client.buy(shipment)).hasCauseInstanceOf(IOException.class);

        assertThat(client.get("/ledger").text("/purchases/0/trackingCode"))
                .isNotEmpty()
                .isEqualTo(client.read(shipment).text("/tracking_code"));
    }

    @Test
    void a_purchase_in_progress_shows_no_label_and_refuses_a_second() {
        var shipment = aShipment();
        sandbox.controls().purchaseTime(Duration.ofMinutes(1));
        var threads = Executors.newCachedThreadPool();
        var one = CompletableFuture.supplyAsync(() -> client.buy(shipment), threads);
        var other = CompletableFuture.supplyAsync(() -> client.buy(shipment), threads);

        assertThat(one.applyToEither(other, first -> first.text("/error/code")).join())
                .isEqualTo("SHIPMENT.PURCHASE.IN_PROGRESS");
        assertThat(client.read(shipment).json().hasNonNull("postage_label")).isFalse();

        sandbox.controls().purchaseTime(Duration.ZERO);
        assertThat(List.of(one.join().status(), other.join().status())).containsExactlyInAnyOrder(200, 422);
        threads.shutdown();
    }

    @Test
    void an_expired_rate_stays_refused_until_the_shipment_is_rated_again() {
        var shipment = aShipment();
        sandbox.controls().failNext(Operation.BUY, Fault.EXPIRED_RATE, 1);

        assertThat(client.buy(shipment).text("/error/code")).isEqualTo("SHIPMENT.RATE.EXPIRED");
        assertThat(client.buy(shipment).text("/error/code")).isEqualTo("SHIPMENT.RATE.EXPIRED");
        assertThat(client.buy(shipment, client.ask(shipment, "rerate").text("/rates/0/id"))
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({
        "/controls, emptyBalance, true, 402",
        "/controls, refuseKey, true, 403",
        "/faults, tooManyRequests, 1, 429"
    })
    void a_refused_purchase_costs_nothing(String route, String control, String value, int status) {
        var shipment = aShipment();
        client.call("PUT", route, "{\"%s\": %s}".formatted(control, value));

        assertThat(client.buy(shipment).status()).isEqualTo(status);
        assertThat(sandbox.ledger().purchases()).isEmpty();
        assertThat(sandbox.ledger().callsOf(Operation.BUY)).hasSize(1);
    }

    @Test
    void a_label_is_refunded_only_until_its_parcel_has_left() {
        var waiting = client.buy(aShipment());
        var gone = client.buy(aShipment());
        sandbox.scan(gone.text("/tracking_code"), "in_transit");

        sandbox.controls().refuseRefunds(true);
        assertThat(client.ask(waiting, "refund").text("/refund_status")).isEqualTo("rejected");
        sandbox.controls().reset();
        assertThat(client.ask(waiting, "refund").text("/refund_status")).isEqualTo("submitted");
        assertThat(client.ask(gone, "refund").text("/error/code")).isEqualTo("SHIPMENT.REFUND.UNAVAILABLE");
        assertThat(sandbox.ledger().purchases())
                .extracting(Ledger.Purchase::refunded)
                .containsExactly(true, false);
    }

    @Test
    void some_streets_are_unknown_or_not_served() {
        assertThat(client.create("1", "9 Unknown Street").text("/to_address/verifications/delivery/success"))
                .isEqualTo("false");
        assertThat(client.create("2", "9 NO RATE ROAD").json().path("rates")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1 Main St, pre_transit in_transit out_for_delivery delivered",
        "1 Closed Gate Lane, pre_transit in_transit out_for_delivery failure",
        "1 Return Road, pre_transit in_transit return_to_sender delivered",
        "1 Stalled Street, pre_transit in_transit"
    })
    void a_parcel_moves_by_itself_and_each_scan_is_a_signed_callback(String street, String journey) {
        var statuses = List.of(journey.split(" ", -1));
        var shipment = client.buy(client.create("order-1", street));

        sandbox.controls().pace(Duration.ofMillis(1));

        soon().until(() -> callbacks.size() == statuses.size());
        assertThat(client.read(shipment).json().at("/tracker/tracking_details").findValuesAsString("status"))
                .isEqualTo(statuses);
        assertThat(callbacks)
                .allSatisfy(callback -> assertThat(callback.headers().getFirst("X-Hmac-Signature"))
                        .isEqualTo("hmac-sha256-hex="
                                + HexFormat.of()
                                        .formatHex(Callbacks.hmac(
                                                "HmacSHA256", Sandbox.WEBHOOK_SECRET, callback.body()))));
    }

    @Test
    void a_label_says_that_it_is_a_sample() throws IOException {
        var shipment = client.buy(aShipment());

        try (var label = Loader.loadPDF(
                client.get(shipment.text("/postage_label/label_url")).body())) {
            assertThat(new PDFTextStripper().getText(label))
                    .contains("SAMPLE", "Not postage", "Zoë Жук ?", shipment.text("/tracking_code"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"dropReply": 2}     | from 0 to 1
            {"dropReplies": 0.5} | dropReplies
            """)
    void a_wrong_fault_rate_is_refused_with_its_cause(String body, String cause) {
        var answer = client.call("PUT", "/faults", body);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.text("/detail")).contains(cause);
    }
}
