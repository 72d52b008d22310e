package dev.waybill.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Faults;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Recipient;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.StoreLedger;
import dev.waybill.sandbox.store.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WooCommerceStoreTest extends SandboxFixture {

    private final Shopkeeper shop = sandbox.wooCommerce("shop");
    private final StoreClient woo = new StoreClient(shop);
    private final long mug = shop.add(NewProduct.of("MUG", "Mug & saucer", "4.00", 340));
    private final NewOrder mugs = NewOrder.of(Units.of(mug, 3).costing("10.00"));

    @Test
    void an_order_is_pending_until_it_is_paid_but_cash_on_delivery_is_processing_unpaid() {
        long unpaid = shop.place(mugs.payment(NewOrder.Payment.UNPAID));
        long cash = shop.place(mugs.payment(NewOrder.Payment.CASH_ON_DELIVERY).with(NewOrder.Trait.BILLING_ONLY));
        assertThat(woo.get("/orders/" + unpaid).text("/status")).isEqualTo("pending");

        shop.pay(unpaid);

        assertThat(ids("status=processing")).containsExactly(cash, unpaid);
        assertThat(woo.get("/orders/" + cash).json().path("date_paid").isNull()).isTrue();
        assertThat(woo.get("/orders/" + cash).text("/shipping/address_1")).isEmpty();
    }

    @Test
    void modified_after_leaves_out_its_own_second_and_is_local_time_unless_told_otherwise() {
        long id = shop.place(mugs.createdAt(Instant.parse("2026-01-05T12:00:00.900Z")));

        assertThat(ids("dates_are_gmt=true&modified_after=2026-01-05T11:59:59")).containsExactly(id);
        assertThat(ids("dates_are_gmt=true&modified_after=2026-01-05T12:00:00")).isEmpty();
        assertThat(ids("modified_after=2026-01-05T11:59:59")).isEmpty();
        assertThat(woo.get("/orders?per_page=101").text("/code")).isEqualTo("rest_invalid_param");
    }

    @Test
    void a_trashed_order_is_in_no_list_and_a_deleted_one_is_gone() {
        long trashed = shop.place(mugs);
        long deleted = shop.place(mugs);

        shop.trash(trashed);
        shop.delete(deleted);

        assertThat(ids("status=any&include=" + trashed + "," + deleted)).isEmpty();
        assertThat(woo.get("/orders/" + trashed).text("/status")).isEqualTo("trash");
        assertThat(woo.get("/orders/" + deleted).status()).isEqualTo(404);
        assertThat(woo.get("/orders/" + deleted + "/refunds").status()).isEqualTo(200);
    }

    @Test
    void a_refund_leaves_the_line_as_it_was_with_its_float_and_its_escaped_name() {
        long id = shop.place(mugs);

        shop.refund(id, Units.of(mug, 1));

        var order = woo.get("/orders/" + id);
        var refunds = woo.get("/orders/" + id + "/refunds");
        assertThat(Stream.of("quantity", "total", "price", "name").map(field -> order.text("/line_items/0/" + field)))
                .containsExactly("3", "10.00", "3.3333333333333335", "Mug &amp; saucer");
        assertThat(order.text("/status")).isEqualTo("processing");
        assertThat(refunds.text("/0/line_items/0/quantity")).isEqualTo("-1");
        assertThat(refunds.text("/0/line_items/0/meta_data/0/value")).isEqualTo(order.text("/line_items/0/id"));
    }

    @Test
    void the_same_note_twice_is_two_emails_even_if_the_first_reply_was_lost() {
        long id = shop.place(mugs);
        var note = Map.<String, Object>of("note", "Tracking: WB1", "customer_note", true);
        shop.failNext(Operation.ADD_NOTE, Fault.DROP_REPLY, 1);

        assertThatThrownBy(() -> woo.send("POST", "/orders/" + id + "/notes", note))
                .hasCauseInstanceOf(IOException.class);
        woo.send("POST", "/orders/" + id + "/notes", note);
        woo.send("PUT", "/orders/" + id, Map.of("status", "completed"));

        assertThat(shop.order(id).emails())
                .containsExactly("Tracking: WB1", "Tracking: WB1", "Your order is complete.");
        assertThat(shop.order(id).completions()).isOne();
    }

    @Test
    void a_webhook_begins_with_an_unsigned_form_that_needs_a_200_and_is_signed_from_then_on() {
        shop.webhook(callbackUrl(), "secret");
        soon().until(() -> shop.ledger().webhooksFailed() == 1);
        shop.faults(new Faults(0, 0, 0, 1));
        shop.place(mugs);
        shop.faults(Faults.NONE);

        long id = shop.place(mugs);

        soon().until(() -> shop.ledger().webhooksTaken() == 1);
        assertThat(callbacks).hasSize(2);
        assertThat(callbacks.get(0).body()).isEqualTo("webhook_id=1");
        var event = callbacks.get(1);
        assertThat(Json.MAPPER.readTree(event.body()).path("id").asLong()).isEqualTo(id);
        assertThat(Base64.getDecoder().decode(event.headers().getFirst("X-WC-Webhook-Signature")))
                .isEqualTo(Callbacks.hmac("HmacSHA256", "secret", event.body()));
    }

    @ParameterizedTest
    @CsvSource({
        "REVOKED_KEY, 401, {",
        "NOT_HTTPS, 401, {",
        "DOWN, 503, <!DOCTYPE",
        "LOGIN_PAGE, 200, <!DOCTYPE",
        "PHP_WARNING, 200, <br />",
        "REDIRECT, 301, <!DOCTYPE"
    })
    void a_mishap_lasts_until_it_is_put_right_and_spares_other_stores(Mishap mishap, int status, String start) {
        shop.mishap(mishap);

        var answer = woo.get("/orders");
        assertThat(answer.status()).isEqualTo(status);
        assertThat(new String(answer.body(), UTF_8)).startsWith(start);
        assertThat(new StoreClient(sandbox.wooCommerce("other"))
                        .get("/orders")
                        .json()
                        .isArray())
                .isTrue();
        shop.mishap(Mishap.NONE);
        assertThat(ids("")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"HUGE_REPLY, 5000000", "ENDLESS_REPLY, 3"})
    void a_reply_about_one_customer_can_be_made_to_go_on_and_on(Mishap mishap, int bytes) throws IOException {
        long sound = shop.place(mugs);
        long spoiled = shop.place(mugs.to(Recipient.ADA.named("Endless", "Eddie")));

        shop.mishap(mishap, "Eddie");

        assertThat(woo.get("/orders/" + sound).text("/status")).isEqualTo("processing");
        try (var reply = woo.stream("/orders/" + spoiled)) {
            assertThat(new String(reply.readNBytes(bytes), UTF_8).equals(" ".repeat(bytes)))
                    .isTrue();
        }
    }

    @Test
    void a_warning_about_one_order_spoils_a_list_of_nothing_but_ids() {
        shop.place(mugs.to(Recipient.ADA.named("Spoilt", "Sue")));
        shop.mishap(Mishap.PHP_WARNING, "Sue");

        assertThat(new String(woo.get("/orders?_fields=id").body(), UTF_8)).startsWith("<br />");
        assertThat(ids("status=completed")).isEmpty();
    }

    @Test
    void a_long_past_is_there_to_be_read_and_what_is_read_is_counted() {
        shop.seed(100_000, 10_000);
        long open = shop.place(NewOrder.of(Units.of("OLD-10000", 1)));

        assertThat(ids("status=processing")).containsExactly(open);
        assertThat(woo.get("/orders").response().headers().firstValue("X-WP-Total"))
                .hasValue("100001");
        assertThat(woo.get("/products").response().headers().firstValue("X-WP-Total"))
                .hasValue("10001");
        assertThat(shop.ledger())
                .extracting(StoreLedger::requests, StoreLedger::ordersRead, StoreLedger::productsRead)
                .containsExactly(3L, 11L, 10L);
    }

    @Test
    void a_restart_keeps_the_store_and_goes_on_with_its_numbers(@TempDir Path data) {
        var settings = SandboxSettings.from(Map.of("SANDBOX_PORT", "0", "SANDBOX_DATA", data.toString()));
        StoreLedger.Order before;
        try (var first = Sandbox.start(settings)) {
            var kept = first.wooCommerce("kept");
            kept.seed(10, 10);
            long id = kept.place(NewOrder.of(Units.of("OLD-1", 3), Units.of("OLD-2", 1)));
            kept.refund(id, Units.of("OLD-1", 1));
            kept.fulfil(id, Units.of("OLD-2", 1));
            new StoreClient(kept).send("POST", "/orders/" + id + "/notes", Map.of("note", "Hello"));
            before = kept.order(id);
        }

        try (var second = Sandbox.start(settings)) {
            var kept = second.wooCommerce("kept");
            assertThat(kept.ledger().orders()).containsExactly(before);
            assertThat(before.remaining()).isEqualTo(Map.of("OLD-1", 2));
            assertThat(kept.place(NewOrder.of(Units.of("OLD-1", 1)))).isEqualTo(before.id() + 1);
        }
    }

    @Test
    void an_order_needs_only_its_lines_and_what_cannot_be_done_is_named() {
        var orders = "/stores/woocommerce/shop/orders";

        assertThat(client.call("POST", orders, "{\"lines\": [{\"sku\": \"MUG\", \"quantity\": 1}]}")
                        .text("/status"))
                .isEqualTo("processing");
        assertThat(client.call("POST", orders, "{}").text("/detail")).contains("An order needs lines.");
        assertThatThrownBy(() -> shop.place(NewOrder.of(Units.of("JUG", 1))))
                .hasMessage("The store does not sell JUG.");
    }

    private List<Long> ids(String query) {
        return woo.get("/orders?" + query)
                .json()
                .valueStream()
                .map(order -> order.path("id").asLong())
                .toList();
    }
}
