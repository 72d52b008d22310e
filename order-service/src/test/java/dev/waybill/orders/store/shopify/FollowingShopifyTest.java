package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.ConnectedShop.SANDBOX;
import static dev.waybill.orders.ConnectedShop.SHOP;
import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.store.Connected;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Recipient;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.StoreLedger;
import dev.waybill.sandbox.store.Units;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A Shopify store through the order service's own routes and jobs. */
class FollowingShopifyTest {

    @AutoClose
    private final Connected store = new Connected(SANDBOX::shopify);

    private final Shopkeeper keeper = store.keeper;
    private final DeliveryDesk delivery = SHOP.delivery();

    @BeforeEach
    void start() {
        keeper.pointsPerSecond(10_000);
        store.start();
    }

    @Test
    void a_paid_order_comes_in_without_what_needs_no_shipping_and_links_to_its_page() {
        long book = keeper.add(NewProduct.of("", "E-book", "5.00", 0).asVirtual());
        long apron = keeper.add(NewProduct.of("", "Apron " + store.name, "20.00", 181)
                .variant("Blue")
                .customs("621132", "PT"));
        long order =
                keeper.place(NewOrder.of(Units.of(store.mug, 3).costing("10.00"), Units.of(book, 1), Units.of(apron, 1))
                        .payment(NewOrder.Payment.UNPAID));
        store.awaitQuiet();
        assertThat(store.orders()).hasSize(1);

        keeper.pay(order);

        Reply taken = SHOP.order(store.taken(order));
        String standIn = "Apron " + store.name + " - Blue";
        assertThat(taken.json().get("lines"))
                .extracting(
                        line -> line.get("sku").asString(),
                        line -> line.get("weightGrams").asInt())
                .containsExactly(tuple(store.mug, 340), tuple(standIn, 181));
        assertThat(taken.text("/total")).isEqualTo("30.00");
        assertThat(SHOP.api().get("/products/" + Api.encode(standIn)).text("/hsCode"))
                .isEqualTo("621132");
        assertThat(taken.text("/source/url")).isEqualTo(keeper.url() + "/admin/orders/" + order);
    }

    @Test
    void a_high_risk_order_ships_only_once_a_person_has_accepted_it() {
        long order = keeper.place(store.usual().with(NewOrder.Trait.HIGH_RISK));
        String problem = store.problem("doubtful", "high risk");
        assertThat(store.orders()).isEmpty();

        String id = SHOP.api().post(problem + "/mend", Map.of()).expect(200).text("/id");

        assertThat(store.taken(order)).isEqualTo(id);
        keeper.refund(order, Units.of(store.tea, 1));
        eventually(() -> assertThat(SHOP.order(id).json().get("lines")).hasSize(1));
        assertThat(SHOP.order(id).text("/status")).isEqualTo("accepted");
    }

    @Test
    void a_risk_that_is_found_after_intake_holds_the_order() {
        long order = keeper.place(store.usual());
        String id = store.taken(order);

        keeper.suspect(order);

        SHOP.awaitStatus(id, "on_hold");
        store.problem("too_late", "high risk");
    }

    @Test
    void accepting_one_doubt_does_not_accept_a_risk_that_was_not_listed_yet() {
        long order = keeper.place(store.usual().with(NewOrder.Trait.TEST));
        String problem = store.problem("doubtful", "test order");
        SHOP.api().post(store.path() + "/pause").expect(202);
        keeper.suspect(order);

        SHOP.api().post(problem + "/mend", Map.of()).expect(409, "new_doubt");

        assertThat(store.orders()).isEmpty();
        SHOP.api()
                .post(store.problem("doubtful", "high risk") + "/mend", Map.of())
                .expect(200);
    }

    @Test
    void a_hold_a_new_address_a_refund_and_a_part_shipped_elsewhere_all_follow() {
        long order = keeper.place(NewOrder.of(Units.of(store.mug, 4), Units.of(store.tea, 1)));
        String id = store.taken(order);

        keeper.hold(order);
        SHOP.awaitStatus(id, "on_hold");
        keeper.readdress(order, Recipient.ADA.street("2 Dock St").in("Boston", "MA", "02110", "US"));
        keeper.refund(order, Units.of(store.tea, 1));
        keeper.release(order);
        keeper.fulfil(order, Units.of(store.mug, 1));

        eventually(() -> {
            Reply now = SHOP.order(id);
            assertThat(now.text("/status")).isNotEqualTo("on_hold");
            assertThat(now.text("/shipTo/region")).isEqualTo("MA");
            assertThat(now.json().get("lines"))
                    .extracting(line -> line.get("quantity").asInt())
                    .containsExactly(3);
        });
        eventually(() -> {
            delivery.report(id, 1, ShipmentStatus.PENDING);
            assertThat(delivery.parcel(id, 1).lines()).containsExactly(new ParcelLine(store.mug, 3));
        });
        delivery.report(id, ShipmentStatus.IN_TRANSIT);
        awaitFulfilled(order);
        assertThat(keeper.order(order).fulfillments())
                .extracting(StoreLedger.Fulfillment::units)
                .containsExactly(Map.of(store.mug, 3));
    }

    @Test
    void an_order_that_is_cancelled_refunded_fulfilled_elsewhere_or_deleted_does_not_ship() {
        List<Long> orders =
                Stream.generate(() -> keeper.place(store.usual())).limit(4).toList();
        List<String> ids = orders.stream().map(store::taken).toList();

        keeper.cancel(orders.get(0));
        keeper.refund(orders.get(1));
        keeper.fulfil(orders.get(2));
        keeper.delete(orders.get(3));
        store.sync();

        eventually(() -> assertThat(ids)
                .extracting(id -> SHOP.order(id).text("/status"))
                .allMatch(status -> status.startsWith("cancel")));
    }

    @Test
    void each_parcel_is_one_fulfillment_and_one_email_although_replies_are_lost() {
        long order = keeper.place(store.usual());
        String id = store.taken(order);
        keeper.failNext(Operation.MUTATION, Fault.DROP_REPLY, 2);

        delivery.split(id, store.mug, 1);
        delivery.report(id, 1, ShipmentStatus.IN_TRANSIT);
        eventually(() -> assertThat(keeper.order(order).fulfillments()).hasSize(1));
        store.awaitQuiet();
        delivery.report(id, 2, ShipmentStatus.IN_TRANSIT);

        awaitFulfilled(order);
        assertThat(keeper.order(order).fulfillments())
                .extracting(StoreLedger.Fulfillment::trackingCode, StoreLedger.Fulfillment::units)
                .containsExactly(
                        tuple(delivery.parcel(id, 1).trackingCode(), Map.of(store.mug, 1, store.tea, 1)),
                        tuple(delivery.parcel(id, 2).trackingCode(), Map.of(store.mug, 1)));
        assertThat(keeper.order(order).emails()).hasSize(2);
        assertThat(SHOP.order(id).text("/status")).isEqualTo("shipped");
    }

    @Test
    void a_signed_webhook_brings_an_order_that_the_search_does_not_show_yet_and_a_forged_one_is_refused() {
        String callback = SHOP.url() + "/callbacks/stores/" + store.id;
        SHOP.api()
                .post(store.path() + "/webhook-secret", Map.of("secret", "the-shops-signing-secret"))
                .expect(200);
        long order = keeper.place(store.usual()
                .payment(NewOrder.Payment.UNPAID)
                .createdAt(Instant.now().minus(Duration.ofHours(2))));
        keeper.lag(Duration.ofHours(1));
        keeper.webhook(callback, "another-secret");
        keeper.readdress(order, Recipient.ADA);
        eventually(() -> assertThat(keeper.ledger().webhooksFailed()).isPositive());
        assertThat(keeper.ledger().webhooksTaken()).isZero();

        keeper.webhook(callback, "the-shops-signing-secret");
        keeper.pay(order);

        assertThat(SHOP.order(store.taken(order)).text("/reference")).isEqualTo(store.name + "/" + order);
    }

    @Test
    void what_was_paid_while_the_app_was_uninstalled_comes_in_afterwards() {
        keeper.mishap(Mishap.REVOKED_KEY);
        store.problem("store_fault", "not installed");
        long order = keeper.place(store.usual());

        keeper.mishap(Mishap.NONE);

        store.taken(order);
        eventually(() -> assertThat(store.problems()).isEmpty());
    }

    @Test
    void a_paid_order_does_not_wait_for_a_large_catalogue_on_a_standard_plan() {
        try (var large = new Connected(SANDBOX::shopify)) {
            large.keeper.seed(100_000, 10_000);
            large.start();
            eventually(() -> assertThat(large.keeper.ledger().throttled()).isPositive());

            large.taken(large.keeper.place(large.usual()));

            assertThat(large.keeper.ledger().productsRead()).isLessThan(10_000);
            assertThat(large.keeper.ledger().ordersRead()).isLessThan(1000);
            assertThat(large.problems()).isEmpty();
        }
    }

    @Test
    void a_shop_is_known_under_another_address() {
        store.taken(keeper.place(store.usual()));

        SHOP.api().post("/stores", store.underAnotherAddressAndName()).expect(409, "already_connected");
    }

    private void awaitFulfilled(long order) {
        eventually(() -> assertThat(keeper.order(order).fulfilled()).isTrue());
        store.awaitQuiet();
        assertThat(store.problems()).isEmpty();
    }
}
