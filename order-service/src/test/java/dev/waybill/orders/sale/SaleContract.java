package dev.waybill.orders.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What a shop can count on, whether Redis or PostgreSQL admits. */
interface SaleContract {

    Shop shop();

    @Test
    default void a_winner_gets_an_ordinary_order_from_the_units_that_were_set_aside() {
        var sale = Stall.open(shop(), 10);
        assertThat(sale.available()).isEqualTo(90);

        Reply won = sale.enter("ada / 1", 2).expect(202);

        assertThat(won.body()).isEqualTo("{\"status\":\"admitted\",\"position\":1,\"quantity\":2}");
        String orderId = sale.orderOf("ada / 1");
        Reply order = shop().order(orderId);
        assertThat(List.of(order.text("/status"), order.text("/total"), order.text("/currency")))
                .containsExactly("accepted", "19.00", "USD");
        assertThat(sale.read().number("/remaining")).isEqualTo(8);
        shop().delivery().report(orderId, ShipmentStatus.DELIVERED);
        assertThat(sale.entryOf("ada / 1").text("/orderStatus")).isEqualTo("delivered");
        assertThat(shop().onHand(sale.sku())).isEqualTo(98);
        assertThat(sale.available()).isEqualTo(90);
    }

    @Test
    default void a_sale_that_is_sent_many_times_with_one_key_is_set_up_once() {
        String sku = shop().product(100);
        Api keyed = shop().api().withHeader("Idempotency-Key", sku);
        var request = Stall.request(sku, 10, Map.of());

        List<Reply> replies = AtOnce.run(5, i -> keyed.post("/sales", request).expect(201));

        Reply first = replies.get(0);
        assertThat(replies).extracting(Reply::body).containsOnly(first.body());
        assertThat(replies).extracting(reply -> reply.header("Location")).containsOnly(first.header("Location"));

        // As an instance leaves it that dies between the commit and the reply.
        shop().db()
                .sql(
                        "update service_kit.idempotency_keys set reply = null, busy_until = now() where key = ? and item = 0")
                .param(sku)
                .update();
        assertThat(keyed.post("/sales", request).expect(201).text("/id")).isEqualTo(first.text("/id"));
        assertThat(shop().available(sku)).isEqualTo(90);
    }

    @Test
    default void the_key_of_a_winner_admits_nobody_else_and_that_of_a_loser_is_free() {
        var sale = Stall.open(shop(), 1);
        Api keyed = shop().api().withHeader("Idempotency-Key", sale.sku());
        String entries = sale.path() + "/entries";

        keyed.post(entries, Stall.entry("ada", 2)).expect(409, "sold_out");
        String won = keyed.post(entries, Stall.entry("ada", 1)).expect(202).body();

        assertThat(keyed.post(entries, Stall.entry("ada", 1)).expect(202).body())
                .isEqualTo(won);
        keyed.post(entries, Stall.entry("bob", 1)).expect(422, "idempotency_key_reused");
    }

    @Test
    default void a_loser_who_sends_a_key_writes_nothing() {
        var sale = Stall.open(shop(), 1);
        String key = UUID.randomUUID().toString();
        String refuseTheKey = "alter table service_kit.idempotency_keys add check (key <> '%s') not valid";
        shop().db().sql(refuseTheKey.formatted(key)).update();

        shop().api()
                .withHeader("Idempotency-Key", key)
                .post(sale.path() + "/entries", Stall.entry("ada", 2))
                .expect(409, "sold_out");
    }

    @Test
    default void a_repeat_gets_the_same_answer_for_ever_and_takes_nothing() {
        var sale = Stall.open(shop(), 2);
        String first = sale.enter("ada").expect(202).body();

        assertThat(sale.enter("ada", 2).body()).isEqualTo(first);
        sale.admit("bob");
        sale.orderOf("bob");
        assertThat(sale.enter("ada").body()).isEqualTo(first);
        sale.end();
        assertThat(sale.enter("ada").body()).isEqualTo(first);
        assertThat(sale.orders()).isEqualTo(2);
    }

    @Test
    default void a_crowd_gets_exactly_the_units_there_are_and_its_orders_in_line() {
        var sale = Stall.open(shop(), 25);

        List<Reply> replies = AtOnce.run(120, i -> sale.enter("buyer-" + i % 80));

        Map<Long, String> byPosition = new TreeMap<>();
        for (int i = 0; i < replies.size(); i++) {
            assertThat(replies.get(i).body()).isEqualTo(replies.get(i % 80).body());
            if (replies.get(i).status() == 202) {
                byPosition.put(replies.get(i).number("/position"), "buyer-" + i % 80);
            } else {
                replies.get(i).expect(409, "sold_out");
            }
        }
        assertThat(byPosition.keySet())
                .containsExactlyElementsOf(LongStream.rangeClosed(1, 25).boxed().toList());
        assertThat(sale.winners()).containsExactlyElementsOf(byPosition.values());
        sale.awaitField("/ordered", 25);
        assertThat(byPosition.values().stream().map(buyer -> sale.entryOf(buyer).text("/orderId")))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(sale.orders()).isEqualTo(25);
        assertThat(sale.read().text("/status")).isEqualTo("sold_out");
    }

    @Test
    default void an_entry_gets_all_of_its_units_or_none() {
        var sale = Stall.open(shop(), 3);
        sale.enter("ada", 2).expect(202);

        sale.enter("bob", 3).expect(422, "over_limit");
        sale.enter("bob", 2).expect(409, "sold_out");
        sale.entryOf("bob").expect(404);
        assertThat(sale.enter("bob", 1).expect(202).number("/position")).isEqualTo(2);
    }

    @Test
    default void a_buyer_who_could_not_get_an_order_takes_no_place() {
        var sale = Stall.open(shop(), 1);
        var noPostcode = Stall.entry("ada", 1);
        noPostcode.withObject("/shipTo").remove("postcode");

        assertThat(sale.send(noPostcode).expect(422).pointers()).containsExactly("/shipTo/postcode");
        assertThat(sale.send(Stall.entry("ada", 1).putNull("customer"))
                        .expect(422)
                        .pointers())
                .containsExactly("/customer");
        assertThat(sale.send(Stall.entry("ada", 1).putNull("buyerId"))
                        .expect(422)
                        .pointers())
                .containsExactly("/buyerId");
        assertThat(sale.enter("a\nb").expect(422).pointers()).containsExactly("/buyerId");
        assertThat(sale.enter("ada", 0).expect(422).pointers()).containsExactly("/quantity");
        sale.admit("\"Zoë\" 100%s 🛒");
        sale.orderOf("\"Zoë\" 100%s 🛒");
    }

    @Test
    default void a_sale_admits_between_its_times_and_then_returns_what_is_unsold() {
        var early = Stall.open(shop(), 5, Map.of("startsAt", Instant.now().plusSeconds(600)));
        var brief = Stall.open(shop(), 5, Map.of("endsAt", Instant.now().plusSeconds(2)));

        early.enter("ada").expect(409, "not_started");
        assertThat(early.read().text("/status")).isEqualTo("scheduled");
        brief.awaitField("/returnedToStock", 5);
        brief.enter("ada").expect(409, "ended");
        assertThat(brief.available()).isEqualTo(100);
        early.end();
        early.enter("ada").expect(409, "ended");
    }

    @Test
    default void ending_early_keeps_the_winners_and_returns_the_rest_once() {
        var sale = Stall.open(shop(), 10);
        sale.admit("ada", "bob", "cy");

        assertThat(sale.end().text("/status")).isEqualTo("ended");

        sale.enter("dee").expect(409, "ended");
        sale.awaitField("/returnedToStock", 7);
        sale.end();
        assertThat(sale.orders()).isEqualTo(3);
        assertThat(sale.available()).isEqualTo(97);
    }

    @Test
    default void a_hold_that_runs_out_puts_its_units_back_on_sale() {
        var sale = Stall.open(shop(), 2, Map.of("holdSeconds", 1));
        sale.enter("ada", 2).expect(202);

        shop().awaitStatus(sale.orderOf("ada"), "cancelled");

        Shop.eventually(() -> sale.enter("bob", 2).expect(202));
        assertThat(sale.enter("ada", 2).number("/position")).isEqualTo(1);
        assertThat(sale.available()).isEqualTo(98);
    }

    @Test
    default void a_cancelled_order_goes_back_on_sale_or_after_the_end_to_stock() {
        var sale = Stall.open(shop(), 3, Map.of("holdSeconds", 600));
        sale.admit("ada", "bob", "cy");
        sale.enter("dee").expect(409, "sold_out");
        assertThat(shop().order(sale.orderOf("ada")).text("/status")).isEqualTo("on_hold");
        shop().api().post("/orders/" + sale.orderOf("ada") + "/release").expect(202);

        shop().api().post("/orders/" + sale.orderOf("bob") + "/cancel").expect(202);
        shop().api().post("/orders/" + sale.orderOf("bob") + "/cancel").expect(202);

        sale.awaitAdmission("dee");
        sale.enter("eve").expect(409, "sold_out");
        sale.orderOf("dee");
        assertThat(sale.available()).isEqualTo(97);
        sale.end();
        Shop.eventually(() -> assertThat(sale.read().text("/closedAt")).isNotEmpty());
        shop().api().post("/orders/" + sale.orderOf("cy") + "/cancel").expect(202);
        assertThat(sale.available()).isEqualTo(98);
        assertThat(sale.read().number("/returnedToStock")).isEqualTo(1);
        assertThat(sale.read().number("/cancelled")).isEqualTo(2);
    }

    @Test
    default void winners_come_a_page_at_a_time() {
        var sale = Stall.open(shop(), 5);
        sale.admit("ada", "bob", "cy");

        Reply first = shop().api().get(sale.path() + "/entries?limit=2");
        Reply second = shop().api().get(sale.path() + "/entries?limit=2&cursor=" + first.text("/next"));

        assertThat(first.json().findValuesAsString("buyerId")).containsExactly("ada", "bob");
        assertThat(second.json().findValuesAsString("buyerId")).containsExactly("cy");
        assertThat(second.text("/next")).isEmpty();
        assertThat(Instant.parse(second.text("/items/0/admittedAt")))
                .isAfterOrEqualTo(Instant.parse(first.text("/items/1/admittedAt")));
    }
}
