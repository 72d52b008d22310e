package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.ConnectedShop.SANDBOX;
import static dev.waybill.orders.ConnectedShop.SHOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.waybill.contracts.Address;
import dev.waybill.orders.Shop;
import dev.waybill.orders.store.Departure;
import dev.waybill.orders.store.Listing;
import dev.waybill.orders.store.Readings;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreFailure.Kind;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreOrder.State;
import dev.waybill.orders.store.StoreProduct;
import dev.waybill.orders.store.StoreSites;
import dev.waybill.orders.store.Storefront;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewOrder.Trait;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Recipient;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.StoreLedger;
import dev.waybill.sandbox.store.Units;
import dev.waybill.sandbox.store.Units.Location;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The storefront alone, against the sandbox. */
class ShopifyStoreTest {

    private final Shopkeeper keeper = SANDBOX.shopify(Shop.unique("shop"));
    private final Storefront front = open(keeper.url(), keeper.key(), keeper.secret());
    private final long mug = keeper.add(NewProduct.of("MUG", "Mug & saucer", "4.00", 340));
    private final long tea = keeper.add(NewProduct.of("TEA", "Tea", "2.50", 100));
    private final NewOrder usual = NewOrder.of(Units.of(mug, 3).costing("10.00"), Units.of(tea, 1));

    @Test
    void a_token_is_kept_until_the_shop_refuses_it_and_then_renewed_unnoticed() {
        front.check();
        front.check();
        assertThat(keeper.ledger().tokensIssued()).isOne();

        keeper.tokensLast(Duration.ofSeconds(1));

        await().untilAsserted(() -> {
            front.check();
            assertThat(keeper.ledger().tokensIssued()).isGreaterThan(1);
        });
    }

    @Test
    void the_token_of_an_older_app_is_used_as_it_is() {
        open(keeper.url(), "any", Shopkeeper.LASTING_TOKEN).check();
        open(keeper.url(), Shopkeeper.LASTING_TOKEN, "any").check();

        assertThat(keeper.ledger().tokensIssued()).isZero();
        assertFails(open(keeper.url(), "any", "shpat_wrong")::check, Kind.CREDENTIALS, "refuses the access token");
        assertFails(open(keeper.url(), "any", "shpat_a\r\nb")::check, Kind.CREDENTIALS, "Copy it again");
    }

    @Test
    void a_wrong_secret_address_or_scope_is_named() {
        assertFails(open(keeper.url(), keeper.key(), "wrong")::check, Kind.CREDENTIALS, "client id and secret");
        assertFails(open(SANDBOX.url(), keeper.key(), keeper.secret())::check, Kind.UNREADABLE, "myshopify.com");
        keeper.scopes("write_orders", "read_merchant_managed_fulfillment_orders");
        assertFails(front::check, Kind.CREDENTIALS, "lacks read_products, write_merchant_managed_fulfillment_orders.");
        keeper.mishap(Mishap.REVOKED_KEY);
        assertFails(front::check, Kind.CREDENTIALS, "not installed");
    }

    @Test
    void an_order_is_read_with_exact_totals_and_its_provinces_code() {
        long apron = keeper.add(NewProduct.of("", "Apron", "20.00", 181).variant("Blue"));
        long book = keeper.add(NewProduct.of("BOOK", "E-book", "5.00", 0).asVirtual());
        long id = keeper.place(NewOrder.of(Units.of(mug, 3).costing("10.00"), Units.of(apron, 1), Units.of(book, 1))
                .to(Recipient.ADA.company("Example & Sons"))
                .number("1042")
                .shippingMethod("Express"));

        StoreOrder order = read(id);

        assertThat(order)
                .extracting(
                        StoreOrder::number,
                        StoreOrder::state,
                        StoreOrder::doubts,
                        StoreOrder::shippingMethod,
                        StoreOrder::collect)
                .containsExactly("1042", State.READY, List.of(), "Express", null);
        assertThat(order.paidAt()).isEqualTo(order.createdAt());
        assertThat(order.shipTo())
                .isEqualTo(new Address(
                        "Ada Example",
                        "1 Main St",
                        null,
                        "Portland",
                        "ME",
                        "04101",
                        "US",
                        "Example & Sons",
                        "(202) 555-0123"));
        assertThat(order.lines())
                .extracting(
                        StoreOrder.Line::sku,
                        StoreOrder.Line::quantity,
                        line -> line.total().toPlainString(),
                        StoreOrder.Line::ships)
                .containsExactly(
                        tuple("MUG", 3, "10.0", true),
                        tuple("Apron - Blue", 1, "20.0", true),
                        tuple("BOOK", 1, "5.0", false));
    }

    @Test
    void cash_on_delivery_says_what_is_due_and_a_collection_has_nowhere_to_go() {
        assertThat(read(keeper.place(usual.payment(NewOrder.Payment.CASH_ON_DELIVERY)))
                        .collect())
                .isEqualByComparingTo("17.50");
        assertThat(read(keeper.place(usual.with(Trait.PICK_UP))).shipTo()).isNull();
        assertThat(read(keeper.place(usual.with(Trait.TEST))).doubt()).contains("test order");
    }

    @Test
    void what_a_fulfillment_service_ships_is_left_to_it_whether_or_not_the_app_can_see_that() {
        long id = keeper.place(NewOrder.of(Units.of(mug, 2), Units.of(tea, 1).from(Location.THIRD_PARTY)));
        assertThat(read(id).lines()).extracting(StoreOrder.Line::quantity).containsExactly(2, 0);

        keeper.scopes(
                "read_orders",
                "read_products",
                "write_merchant_managed_fulfillment_orders",
                "read_third_party_fulfillment_orders");

        assertThat(read(id).lines()).extracting(StoreOrder.Line::quantity).containsExactly(2, 0);
    }

    @Test
    void a_new_order_is_not_read_before_it_has_been_routed_and_assessed() {
        keeper.lag(Duration.ofHours(1));
        long id = keeper.place(usual.with(Trait.HIGH_RISK));
        assertThat(readings(id).failed().get("" + id).kind()).isEqualTo(Kind.THROTTLED);

        keeper.lag(Duration.ZERO);

        assertThat(read(id).doubt()).contains("high risk");
    }

    @Test
    void an_order_that_is_only_too_old_to_be_seen_is_not_taken_for_deleted() {
        long old = keeper.place(usual.createdAt(Instant.now().minus(Duration.ofDays(61))));
        keeper.place(usual);
        long deleted = keeper.place(usual);
        keeper.delete(deleted);
        keeper.scopes("read_orders", "read_products", "write_merchant_managed_fulfillment_orders");

        Readings readings = front.orders(List.of("" + old, "" + deleted));

        assertThat(readings.deleted()).containsExactly("" + deleted);
        assertThat(readings.failed().get("" + old).why()).contains("read_all_orders");
    }

    @Test
    void an_order_that_may_not_be_read_is_not_taken_for_deleted() {
        long id = keeper.place(usual);
        keeper.scopes("read_products", "read_all_orders");

        assertFails(() -> readings(id), Kind.CREDENTIALS, "lacks a permission");
    }

    @Test
    void the_lists_leave_out_a_long_past_and_skip_nothing_when_orders_leave_between_pages() {
        keeper.seed(100_000, 1);
        List<Long> placed = Stream.generate(() -> keeper.place(usual)).limit(5).toList();
        keeper.hold(placed.get(3));
        keeper.fulfil(placed.get(4), Units.of(tea, 1));

        Listing<Sighting> first = front.openOrders(null, 2);
        keeper.cancel(placed.get(0));
        Listing<Sighting> second = front.openOrders(first.next(), 10);

        assertThat(Stream.concat(first.items().stream(), second.items().stream())
                        .map(order -> Long.valueOf(order.id())))
                .isEqualTo(placed);
        assertThat(second.next()).isNull();
        assertThat(front.changedSince(first.at().minusSeconds(600), null).items())
                .hasSize(5);
        assertThat(keeper.ledger().ordersRead()).isEqualTo(10);
        assertFails(() -> front.openOrders("made up", 10), Kind.REFUSED, "cursor");
    }

    @Test
    void the_catalogue_gives_grams_whatever_the_unit_and_says_how_long_to_wait_when_points_run_out() {
        keeper.add(NewProduct.of("JUG", "Jug", "9.00", 1234)
                .barcode("4006381333931")
                .customs("691200", "PT"));
        long apron = keeper.add(NewProduct.of("APRON", "Apron", "9.00", 7));
        keeper.seed(0, 400);
        keeper.pointsPerSecond(1);

        Listing<StoreProduct> page = front.catalogue(null);

        assertThat(page.items().subList(0, 4))
                .extracting(StoreProduct::weightGrams)
                .containsExactly(340, 100, 1234, 7);
        assertThat(page.items().get(2))
                .extracting(StoreProduct::barcode, StoreProduct::hsCode, StoreProduct::originCountry)
                .containsExactly("4006381333931", "691200", "PT");
        keeper.deleteProduct(apron);
        assertThat(front.products(List.of("" + apron, "" + tea)))
                .extracting(StoreProduct::sku)
                .containsExactly("TEA");
        assertThatThrownBy(() -> front.catalogue(front.catalogue(page.next()).next()))
                .isInstanceOfSatisfying(
                        StoreFailure.class,
                        failure -> assertThat(failure.pause()).isGreaterThan(Duration.ofSeconds(1)));
    }

    @Test
    void an_order_of_hundreds_of_lines_is_read_and_fulfilled_within_the_cost_limits_with_one_email() {
        keeper.seed(0, 600);
        keeper.pointsPerSecond(100_000);
        long id = keeper.place(NewOrder.of(IntStream.rangeClosed(1, 600)
                .mapToObj(n -> Units.of("OLD-" + n, 2))
                .toArray(Units[]::new)));
        assertThat(read(id).lines()).hasSize(600).allMatch(line -> line.quantity() == 2);

        front.reportLeft("" + id, parcel(id, "WB1", 2));

        StoreOrder after = read(id);
        assertThat(after.state()).isEqualTo(State.FULFILLED);
        assertThat(after.lines()).hasSize(600).allMatch(line -> line.quantity() == 2);
        assertThat(keeper.order(id).emails()).hasSize(1);
    }

    @Test
    void an_order_that_costs_more_than_the_shop_has_at_once_is_waited_for() {
        keeper.seed(0, 120);
        keeper.pointsPerSecond(50);
        long id = keeper.place(NewOrder.of(IntStream.rangeClosed(1, 120)
                .mapToObj(n -> Units.of("OLD-" + n, 1))
                .toArray(Units[]::new)));

        assertThat(read(id).lines()).hasSize(120);
    }

    @Test
    void a_parcel_is_fulfilled_once_although_units_remain_and_the_reply_was_lost() {
        long id = keeper.place(NewOrder.of(Units.of(mug, 3)));
        Departure parcel = parcel(id, "WB1", 1);
        keeper.failNext(Operation.MUTATION, Fault.DROP_REPLY, 1);

        assertFails(() -> front.reportLeft("" + id, parcel), Kind.UNAVAILABLE, "");
        front.reportLeft("" + id, parcel);

        assertThat(keeper.order(id).fulfillments())
                .extracting(StoreLedger.Fulfillment::trackingUrl, StoreLedger.Fulfillment::units)
                .containsExactly(tuple("https://track.example/WB1", Map.of("MUG", 1)));
        assertThat(keeper.order(id).emails()).hasSize(1);
    }

    @Test
    void a_parcel_from_two_locations_is_finished_after_a_break_with_one_email() {
        long id = keeper.place(NewOrder.of(Units.of(mug, 2), Units.of(tea, 2).from(Location.SECOND)));
        Departure parcel = parcel(id, "WB1", 1);
        keeper.failNext(Operation.MUTATION, Fault.LATE_SERVER_ERROR, 1);

        assertFails(() -> front.reportLeft("" + id, parcel), Kind.UNAVAILABLE, "");
        front.reportLeft("" + id, parcel);
        front.reportLeft("" + id, parcel);

        assertThat(keeper.order(id).fulfillments())
                .extracting(StoreLedger.Fulfillment::units)
                .containsExactly(Map.of("MUG", 1), Map.of("TEA", 1));
        assertThat(keeper.order(id).emails()).hasSize(1);
    }

    @Test
    void a_parcel_fulfils_only_what_remains_and_nothing_of_an_order_that_is_held_cancelled_or_gone() {
        long id = keeper.place(NewOrder.of(Units.of(mug, 3)));
        Departure parcel = parcel(id, "WB1", 3);
        keeper.refund(id, Units.of(mug, 1));

        keeper.hold(id);
        assertFails(() -> front.reportLeft("" + id, parcel), Kind.REFUSED, "on hold");
        keeper.cancel(id);
        front.reportLeft("" + id, parcel);
        keeper.delete(id);
        front.reportLeft("" + id, parcel);
        assertThat(keeper.order(id).fulfillments()).isEmpty();
        keeper.release(id);
        front.reportLeft("" + id, parcel);

        assertThat(keeper.order(id).fulfillments())
                .extracting(StoreLedger.Fulfillment::units)
                .containsExactly(Map.of("MUG", 2));
    }

    @Test
    void a_replacement_adds_its_code_to_the_first_parcels_and_takes_none_of_the_units_that_remain() {
        long id = keeper.place(NewOrder.of(Units.of(mug, 3)));
        Departure lost = parcel(id, "WB1", 1);
        var replacement = new Departure("USPS", "WB2", null, lost.items(), false, true);
        front.reportLeft("" + id, lost);

        front.reportLeft("" + id, replacement);
        front.reportLeft("" + id, replacement);

        assertThat(read(id).fulfilments())
                .singleElement()
                .extracting(StoreOrder.Fulfilment::trackingCodes)
                .isEqualTo(Set.of("WB1", "WB2"));
        assertThat(keeper.order(id).fulfillments().get(0).trackingUrl()).isEqualTo("https://track.example/WB1");
        assertThat(keeper.order(id).remaining()).isEqualTo(Map.of("MUG", 2));
        assertThat(keeper.order(id).emails()).hasSize(2);
    }

    @Test
    void a_write_that_shopify_refuses_in_a_200_is_no_success() {
        long id = keeper.place(NewOrder.of(Units.of(mug, 1)));
        var parcel =
                new Departure("USPS", "WB1", "not a link", parcel(id, "WB1", 1).items(), true, false);

        assertFails(() -> front.reportLeft("" + id, parcel), Kind.REFUSED, "tracking URL");
        keeper.mishap(Mishap.READ_ONLY_KEY);
        assertFails(
                () -> front.reportLeft("" + id, parcel), Kind.CREDENTIALS, "write_merchant_managed_fulfillment_orders");
    }

    /** With this many of each of the order's lines. */
    private Departure parcel(long id, String code, int quantity) {
        List<Departure.Item> items = read(id).lines().stream()
                .map(line -> new Departure.Item(List.of(line.id()), line.name(), quantity))
                .toList();
        return new Departure("USPS", code, "https://track.example/" + code, items, false, false);
    }

    private Readings readings(long id) {
        return front.orders(List.of("" + id));
    }

    private StoreOrder read(long id) {
        Readings readings = readings(id);
        assertThat(readings.failed()).isEmpty();
        return readings.orders().get(0);
    }

    private static Storefront open(String url, String key, String secret) {
        return new Shopify().open(SHOP.bean(StoreSites.class).at(url), key, secret, "");
    }

    private static void assertFails(ThrowingCallable call, Kind kind, String words) {
        assertThatThrownBy(call)
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        StoreFailure.class,
                        failure -> assertThat(failure.kind()).isEqualTo(kind));
    }
}
