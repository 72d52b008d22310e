package dev.waybill.orders.store.follow;

import static dev.waybill.orders.ConnectedShop.SHOP;
import static dev.waybill.orders.OrderDraft.anOrder;
import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer;
import dev.waybill.orders.order.OrderTerms;
import dev.waybill.orders.store.Connected;
import dev.waybill.orders.store.SameOrders;
import dev.waybill.orders.store.connection.StoreJobs;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Recipient;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Units;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionOperations;
import tools.jackson.databind.node.ObjectNode;

class TakingOrdersTest {

    @AutoClose
    private final Connected store = new Connected();

    private final Shopkeeper keeper = store.keeper;
    private final Api api = SHOP.api();

    @Test
    void an_order_comes_in_when_it_is_paid_with_products_from_the_catalogue() {
        long book = keeper.add(NewProduct.of("", "E-book", "5.00", 0).asVirtual());
        long shirt =
                keeper.add(NewProduct.of("", "Shirt", "20.00", 181).variant("M").parentSku(Shop.unique("SHIRT")));
        long order = keeper.place(NewOrder.of(Units.of(store.mug, 2), Units.of(book, 1), Units.of(shirt, 1))
                .payment(NewOrder.Payment.UNPAID)
                .shippingMethod("Express")
                .note("Ring twice"));
        store.start().awaitQuiet();
        assertThat(store.orders()).hasSize(1);

        keeper.pay(order);

        Reply taken = SHOP.order(store.taken(order));
        assertThat(taken.text("/reference")).isEqualTo(store.name + "/" + order);
        assertThat(taken.json().get("lines"))
                .extracting(
                        line -> line.get("sku").asString().replace("-" + store.name, ""),
                        line -> line.get("name").asString(),
                        line -> line.get("weightGrams").asInt())
                .containsExactly(tuple(store.mug, "Mug & saucer", 340), tuple("woo-" + shirt, "Shirt - M", 181));
        assertThat(List.of(taken.text("/shippingMethod"), taken.text("/note"), taken.text("/total")))
                .containsExactly("Express", "Ring twice", "28.00");
        assertThat(SHOP.stockOf(store.mug).text("/barcode")).isEqualTo("4006381333931");
        assertThat(SHOP.stockOf(store.mug).json().get("onHand").isNull()).isTrue();
    }

    @Test
    void too_little_stock_backorders_it() {
        api.put("/products/" + store.mug, Map.of("name", "Ours", "weightGrams", 1, "onHand", 1))
                .expect(200);

        SHOP.awaitStatus(store.start().taken(keeper.place(store.usual())), "backordered");

        assertThat(SHOP.stockOf(store.mug).text("/name")).isEqualTo("Ours");
    }

    @Test
    void orders_with_one_number_are_two_orders_in_two_stores_and_even_in_one() {
        try (var other = new Connected().start()) {
            List<String> ids = List.of(
                    store.start().taken(keeper.place(store.usual().number("7"))),
                    store.taken(keeper.place(store.usual().number("7"))),
                    other.taken(other.keeper.place(other.usual().number("7"))));

            assertThat(ids)
                    .extracting(id -> SHOP.order(id).text("/reference"))
                    .doesNotHaveDuplicates()
                    .contains(store.name + "/7", other.name + "/7");
        }
    }

    @Test
    void products_without_a_sku_stay_apart_although_two_stores_give_them_one_id() {
        try (var other = new Connected().start()) {
            long kettle = keeper.add(NewProduct.of("", "Kettle", "30.00", 900));
            long towel = other.keeper.add(NewProduct.of("", "Towel", "8.00", 200));

            List<String> ids = List.of(
                    store.start().taken(keeper.place(NewOrder.of(Units.of(kettle, 1)))),
                    other.taken(other.keeper.place(NewOrder.of(Units.of(towel, 1)))));

            assertThat(kettle).isEqualTo(towel);
            assertThat(ids)
                    .extracting(id -> SHOP.order(id).text("/lines/0/name"))
                    .containsExactly("Kettle", "Towel");
        }
    }

    @Test
    void an_order_that_cannot_be_placed_is_listed_until_the_store_changes_it() {
        long order = keeper.place(store.usual().to(Recipient.ADA.in("Portland", "ME", "", "US")));
        store.start().problem("not_placed", "postcode");

        keeper.readdress(order, Recipient.ADA);

        store.taken(order);
        assertThat(store.problems()).isEmpty();
    }

    @Test
    void a_listed_order_can_be_mended_and_the_mend_stands() {
        long order = keeper.place(store.usual().to(Recipient.ADA.in("Portland", "ME", "", "US")));
        String problem = store.start().problem("not_placed", "postcode");
        var details = (ObjectNode) api.get(problem + "/details").expect(200).json();
        api.post(problem + "/mend", details).expect(422, "invalid");
        details.withObject("/shipTo").put("postcode", "04101");

        String id = api.post(problem + "/mend", details).expect(200).text("/id");
        keeper.refund(order, Units.of(store.tea, 1));

        eventually(() -> assertThat(SHOP.order(id).json().get("lines")).hasSize(1));
        assertThat(SHOP.order(id).text("/shipTo/postcode")).isEqualTo("04101");
        assertThat(store.problems()).isEmpty();
    }

    @Test
    void a_listed_order_that_a_file_has_brought_meanwhile_is_not_mended_into_a_second() {
        String number = Shop.unique("F");
        long order = keeper.place(store.usual().number(number).to(Recipient.ADA.in("Portland", "ME", "", "US")));
        String problem = store.start().problem("not_placed", "postcode");
        eventually(() -> assertThat(SHOP.db()
                        .sql("select sure from store_orders where store_id = ?::uuid and id = ?")
                        .params(store.id, Long.toString(order))
                        .query(Boolean.class)
                        .single())
                .as("no poll reads it again")
                .isTrue());
        store.awaitQuiet();
        var details = (ObjectNode) api.get(problem + "/details").expect(200).json();
        details.withObject("/shipTo").put("postcode", "04101");
        String id = placedAs("#" + number, "ada@example.com");

        api.post(problem + "/mend", details).expect(409, "already_placed");

        store.sync();
        assertThat(store.taken(order)).isEqualTo(id);
    }

    @Test
    void a_spoilt_reply_costs_only_its_own_order() {
        keeper.mishap(Mishap.PHP_WARNING, "Spoilt");
        long bad = keeper.place(store.usual().to(Recipient.ADA.named("Spoilt", "<script>\0")));
        long good = keeper.place(store.usual());

        assertThat(api.get(store.path() + "/preview").expect(200).json().findValuesAsString("action"))
                .containsExactly("problem", "take");
        store.start().taken(good);
        String problem = store.problem("unreadable", "PHP warning");
        keeper.mishap(Mishap.NONE);
        api.post(problem + "/retry");

        assertThat(SHOP.order(store.taken(bad)).text("/shipTo/name")).startsWith("Spoilt");
        assertThat(store.problems()).isEmpty();
    }

    @Test
    void an_unreadable_order_is_not_listed_beside_a_fault_of_the_whole_store() {
        keeper.mishap(Mishap.PHP_WARNING, "Spoilt");
        keeper.place(store.usual().to(Recipient.ADA.named("Spoilt", "Sam")));
        store.start().problem("unreadable", "PHP warning");

        keeper.mishap(Mishap.REDIRECT);
        store.problem("store_fault", "redirects");
        assertThat(store.view().number("/problems")).isOne();

        keeper.mishap(Mishap.PHP_WARNING, "Spoilt");
        store.problem("unreadable", "The order cannot be read");
    }

    @Test
    void an_order_that_a_file_brought_first_follows_the_store() {
        String number = Shop.unique("F");
        String id = placedAs("#" + number, "ada@example.com");
        long order = keeper.place(NewOrder.of(Units.of(store.mug, 2)).number(number));

        assertThat(store.start().taken(order)).isEqualTo(id);
        assertThat(SHOP.order(id).text("/status")).isEqualTo("accepted");
        assertThat(SHOP.order(id).text("/total")).isEqualTo("8.00");
        keeper.cancel(order);

        SHOP.awaitStatus(id, "cancel_pending");
    }

    @Test
    void an_order_that_a_file_is_bringing_at_this_moment_is_met_and_not_placed_beside_it() {
        String number = Shop.unique("F");
        store.start().awaitQuiet();

        var both = SHOP.bean(TransactionOperations.class).execute(importing -> {
            SHOP.bean(SameOrders.class).keepStoresOut();
            long order = keeper.place(NewOrder.of(Units.of(store.mug, 2)).number(number));
            eventually(() -> assertThat(SHOP.db()
                            .sql(
                                    "select count(*) from pg_locks where locktype = 'advisory' and mode = 'ShareLock' and not granted")
                            .query(Long.class)
                            .single())
                    .as("the store has decided to take it")
                    .isPositive());
            return Map.entry(order, placedAs("#" + number, "ada@example.com"));
        });

        assertThat(store.taken(both.getKey())).isEqualTo(both.getValue());
    }

    @Test
    void the_customer_hears_nothing_of_a_files_order_that_had_left_and_was_completed_by_hand() {
        String number = Shop.unique("F");
        String id = placedAs("#" + number, "ada@example.com");
        SHOP.delivery().report(id, ShipmentStatus.IN_TRANSIT);
        long order = keeper.place(NewOrder.of(Units.of(store.mug, 2)).number(number));
        keeper.fulfil(order);

        assertThat(store.start().taken(order)).isEqualTo(id);
        store.awaitQuiet();

        assertThat(keeper.order(order).notes()).isEmpty();
    }

    @Test
    void a_store_hears_nothing_of_a_files_order_that_left_under_a_test_label_and_its_own_can_be_taken() {
        String number = Shop.unique("F");
        String tried = placedAs("#" + number, "ada@example.com");
        SHOP.delivery().reportWith(tried, 1, ShipmentStatus.DELIVERED, Map.of("test", true));
        long order = keeper.place(NewOrder.of(Units.of(store.mug, 2)).number(number));

        String problem = store.start().problem("doubtful", "test label");
        api.post(problem + "/mend", Map.of()).expect(200);

        assertThat(store.taken(order)).isNotEqualTo(tried);
        store.awaitQuiet();
        assertThat(keeper.order(order).notes()).isEmpty();
    }

    @Test
    void a_sandbox_stores_own_order_that_was_rebuilt_with_its_test_label_follows_it_again() {
        long order = keeper.place(NewOrder.of(Units.of(store.mug, 2)));
        String rebuilt = placedAs(store.name + "/" + order, "other@example.com");
        SHOP.delivery().reportWith(rebuilt, 1, ShipmentStatus.DELIVERED, Map.of("test", true));
        SHOP.awaitStatus(rebuilt, "delivered");
        SHOP.db()
                .sql("update orders set placed_by = ? where id = ?::uuid")
                .params(OrderTerms.RESTORE, rebuilt)
                .update();

        assertThat(store.start().taken(order)).isEqualTo(rebuilt);
    }

    @Test
    void a_file_finds_the_order_that_the_store_brought_first_and_no_other_customers() {
        String number = Shop.unique("F");
        String id = store.start().taken(keeper.place(store.usual().number(number)));
        SameOrders same = SHOP.bean(SameOrders.class);

        assertThat(same.placedByAStore(List.of(new SameOrders.Sought("#" + number, null, "ADA@example.com", null))))
                .containsExactly(Map.entry("#" + number, new SameOrders.Match(UUID.fromString(id), false)));
        assertThat(same.placedByAStore(List.of(new SameOrders.Sought(number, "04101", "bob@example.com", "Bob"))))
                .isEmpty();
    }

    @Test
    void a_file_does_not_place_an_order_again_that_the_store_has_brought() {
        String number = Shop.unique("F");
        store.start().taken(keeper.place(store.usual().number(number)));
        var importer = new Importer(SHOP);
        String file = Importer.HEADER + Importer.row("#" + number, store.mug, 1);

        assertThat(importer.run(file).counts()).isEqualTo("1 duplicate");
        assertThat(importer.run(file.replace("street2", "status").replace("St,,", "St,cancelled,"))
                        .places())
                .containsExactly("2 status still_open");
    }

    @Test
    void a_files_order_that_has_the_number_of_an_erased_one_is_listed_and_not_taken_for_a_repeat() {
        String number = Shop.unique("F");
        String id = store.start().taken(keeper.place(store.usual().number(number)));
        api.post("/orders/" + id + "/cancel").expect(202);
        SHOP.delivery().report(id, ShipmentStatus.VOIDED);
        api.post("/erasures", Map.of("orderIds", List.of(id))).expect(200);

        Importer.Result result = new Importer(SHOP).run(Importer.HEADER + Importer.row(number, store.mug, 1));

        assertThat(result.counts()).isEqualTo("1 skipped");
        assertThat(result.places()).containsExactly("2 reference erased_number");
    }

    @Test
    void after_a_restore_nothing_is_taken_until_the_forgotten_orders_are_back() {
        store.start().awaitQuiet();
        restored(true);
        long order;
        String rebuilt;
        try {
            order = keeper.place(NewOrder.of(Units.of(store.mug, 2)));
            eventually(() -> assertThat(SHOP.db()
                            .sql(
                                    "select run_at > now() + interval '500 ms' from messaging.jobs where queue = ? and dedupe_key = 'changes'")
                            .param(StoreJobs.WALKS + store.id)
                            .query(Boolean.class)
                            .single())
                    .as("the poll is put off")
                    .isTrue());
            rebuilt = placedAs(store.name + "/" + order, "other@example.com");
        } finally {
            restored(false);
        }

        assertThat(store.taken(order)).isEqualTo(rebuilt);
    }

    @Test
    void a_sweep_finds_an_order_in_the_trash() {
        long order = keeper.place(store.usual());
        String id = store.start().taken(order);
        keeper.trash(order);

        store.sync();

        SHOP.awaitStatus(id, "cancel_pending");
    }

    @Test
    void an_order_that_is_opened_again_is_placed_anew_at_a_persons_word() {
        long order = keeper.place(store.usual());
        String first = store.start().taken(order);
        keeper.cancel(order);
        SHOP.awaitStatus(first, "cancel_pending");
        SHOP.delivery().report(first, ShipmentStatus.VOIDED);
        keeper.release(order);

        String second = api.post(store.problem("doubtful", "ready again") + "/mend", Map.of())
                .expect(200)
                .text("/id");

        assertThat(store.taken(order)).isEqualTo(second).isNotEqualTo(first);
        assertThat(SHOP.order(second).text("/status")).isEqualTo("accepted");
    }

    @Test
    void a_cancel_that_loses_the_race_with_its_parcel_needs_attention() {
        long order = keeper.place(store.usual());
        String id = store.start().taken(order);
        keeper.cancel(order);
        SHOP.awaitStatus(id, "cancel_pending");

        SHOP.delivery().report(id, ShipmentStatus.IN_TRANSIT);

        api.post(store.problem("too_late", "cancel came too late") + "/dismiss").expect(204);
        assertThat(SHOP.timeline(id)).containsOnlyOnce("attention_needed");
        assertThat(store.problems()).isEmpty();
    }

    @Test
    void an_erased_order_keeps_no_digest_and_is_not_taken_again() {
        long order = keeper.place(store.usual());
        String id = store.start().taken(order);
        api.post("/orders/" + id + "/cancel").expect(202);
        SHOP.delivery().report(id, ShipmentStatus.VOIDED);

        api.post("/erasures", Map.of("orderIds", List.of(id))).expect(200);
        keeper.readdress(order, Recipient.ADA.street("2 Side St"));
        store.awaitQuiet();

        assertThat(store.taken(order)).isEqualTo(id);
        assertThat(SHOP.order(id).body()).doesNotContain("Ada", "Side St");
        assertThat(SHOP.db()
                        .sql("select seen ->> 'digests' from store_orders where order_id = ?::uuid")
                        .param(id)
                        .query(String.class)
                        .single())
                .isEqualTo("{}");
    }

    @Test
    void a_fatal_error_on_one_order_is_listed_and_costs_only_that_order() {
        keeper.mishap(Mishap.FATAL_ERROR, "Fatal");
        long before = keeper.place(store.usual());
        long bad = keeper.place(store.usual().to(Recipient.ADA.named("Fatal", "Fred")));
        long after = keeper.place(store.usual());

        assertThat(api.get(store.path() + "/preview").expect(200).json().findValuesAsString("action"))
                .containsExactly("problem", "take", "take");
        store.start().taken(before);
        store.taken(after);
        store.taken(keeper.place(store.usual()));
        String problem = store.problem("unreadable", "after " + before + " and before " + after);
        assertThat(store.view().json().get("fault").isNull()).isTrue();

        keeper.mishap(Mishap.NONE);
        store.taken(bad);
        api.post(problem + "/retry");

        eventually(() -> assertThat(store.problems()).isEmpty());
    }

    private String placedAs(String reference, String email) {
        api.put("/products/" + store.mug, Map.of("name", "Mug", "weightGrams", 340))
                .expect(200);
        return SHOP.placed(anOrder()
                .with("/reference", reference)
                .with("/customer/email", email)
                .with("/shipTo/street1", "1 main st.")
                .with("/shipTo/postcode", "04101")
                .line(store.mug, 2));
    }

    private static void restored(boolean restored) {
        SHOP.db()
                .sql("update service_kit.continuity set restored = :on, gap_from = case when :on then now() end")
                .param("on", restored)
                .update();
    }
}
